import { Format, Origin, Parts, UpAxis } from "@api/mesh_pb";
import { useState } from "preact/hooks";
import { openLabelled, unlabelled } from "../actions/open";
import { saveDesign, saveLayout, saveMesh } from "../actions/save";
import { giveKey, keyPrompt } from "../api";
import { info, work } from "../state/store";
import { run } from "../state/tasks";
import { type Command, commands, openDialog, shortcutOf } from "./commands";
import { capitalised, Choice, Dialog } from "./controls";

const FORMATS: [Format, string][] = [
  [Format.FORMAT_GLB, "GLB"],
  [Format.FORMAT_OBJ, "OBJ"],
  [Format.FORMAT_STL, "STL"],
  [Format.FORMAT_PLY, "PLY"],
  [Format.FORMAT_3MF, "3MF"],
];
const PARTS: [Parts, string][] = [
  [Parts.UNSPECIFIED, "One solid"],
  [Parts.BOXES, "One for each box"],
  [Parts.LEAVES, "One for each part"],
];
const UP_AXES: [UpAxis, string][] = [
  [UpAxis.Y, "Y"],
  [UpAxis.Z, "Z"],
];
const ORIGINS: [Origin, string][] = [
  [Origin.LAYOUT, "As in the editor"],
  [Origin.BASE, "Middle of the base"],
];

const close = () => (openDialog.value = undefined);
const listed = (names: string[] = [], text = (name: string) => name) =>
  names.map((name): [string, string] => [name, text(name)]);

function download(action: () => unknown): void {
  close();
  run("Could not download", action);
}

function DownloadDialog() {
  const [format, setFormat] = useState(Format.FORMAT_GLB);
  const limits = info.value?.limits;
  const isGlb = format === Format.FORMAT_GLB;
  const submit = (field: (name: string) => string) => {
    const number = (name: string) => Number(field(name));
    const placing = { unit: field("unit"), upAxis: number("up"), origin: number("origin") };
    const options = { format, parts: number("parts"), maxFaces: number("faces"), uvs: !!field("uvs"), ...placing };
    download(() => saveMesh(options));
  };
  return (
    <Dialog title="Download" onClose={close} onSubmit={submit}>
      <div class="segments" role="group" aria-label="Format">
        {FORMATS.map(([value, text]) => (
          <button key={value} type="button" aria-pressed={format === value} onClick={() => setFormat(value)}>
            {text}
          </button>
        ))}
      </div>
      {format !== Format.FORMAT_STL && format !== Format.FORMAT_PLY && (
        <Choice label="Objects" name="parts" options={PARTS} />
      )}
      <label class="form-row">
        <span>Most triangles</span>
        <input
          name="faces"
          type="number"
          required
          min={limits?.minFaces}
          max={limits?.maxFaces}
          defaultValue={limits?.defaultFaces}
        />
      </label>
      <Choice label="Origin" name="origin" options={ORIGINS} />
      {!isGlb && <Choice label="Unit" name="unit" options={listed(info.value?.units)} usual={work.value.unit || "m"} />}
      {!isGlb && <Choice label="Up axis" name="up" options={UP_AXES} />}
      {(isGlb || format === Format.FORMAT_OBJ) && (
        <label class="form-row">
          <span>Texture coordinates</span>
          <input name="uvs" type="checkbox" />
        </label>
      )}
      {isGlb && <p class="muted">A GLB is always in metres, with Y up.</p>}
      <button class="primary">Download mesh</button>
      <footer class="row tight">
        <span class="muted caption">For the CLI and the API</span>
        <button type="button" onClick={() => download(saveLayout)}>
          Layout
        </button>
        <button type="button" onClick={() => download(saveDesign)}>
          Design
        </button>
      </footer>
    </Dialog>
  );
}

function HelpDialog() {
  const gestures = [
    ["Select more", "Shift+Click"],
    ["Drag without snapping", "Alt"],
  ];
  const keys = Object.values<Command>(commands).map((command) => [command.label, shortcutOf(command)]);
  return (
    <Dialog title="Shortcuts" onClose={close}>
      <ul class="shortcuts">
        {[...keys, ...gestures].map(([label, key]) => (
          <li key={label} class="row spread">
            {label} <kbd>{key}</kbd>
          </li>
        ))}
      </ul>
      <a class="muted small" href="licenses.txt" target="_blank">
        Third-party licences
      </a>
    </Dialog>
  );
}

function LabelDialog({ file, work: opened, isBare }: NonNullable<typeof unlabelled.value>) {
  const categories = listed(info.value?.categories, capitalised);
  return (
    <Dialog
      title="What is in this file?"
      onClose={() => (unlabelled.value = undefined)}
      onSubmit={(field) =>
        openLabelled(field("category"), field("unit") || opened.unit, Number(field("up")) === UpAxis.Z)
      }
    >
      <p class="muted">The boxes of “{file}” are ready. A new shape will be drawn in them.</p>
      <Choice label="Category" name="category" options={categories} usual={work.value.category} />
      {isBare && <Choice label="Unit" name="unit" options={listed(info.value?.units)} usual={opened.unit} />}
      {isBare && <Choice label="Up axis" name="up" options={UP_AXES} />}
      <button class="primary">Open</button>
    </Dialog>
  );
}

function KeyDialog({ refused }: { refused: boolean }) {
  return (
    <Dialog title="This server needs an API key" onSubmit={(field) => giveKey(field("key").trim())}>
      <p class="muted">Ask whoever runs the server for one. It is kept until you close this tab.</p>
      {refused && <p class="refusal">The server did not accept that key.</p>}
      <input name="key" type="password" aria-label="API key" placeholder="API key" required pattern="\s*[!-~]+\s*" />
      <button class="primary">Continue</button>
    </Dialog>
  );
}

export function Dialogs() {
  if (keyPrompt.value) return <KeyDialog refused={keyPrompt.value.refused} />;
  if (unlabelled.value) return <LabelDialog key={unlabelled.value.file} {...unlabelled.value} />;
  if (openDialog.value === "download") return <DownloadDialog />;
  return openDialog.value === "help" ? <HelpDialog /> : null;
}
