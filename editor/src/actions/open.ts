/** Starting anew, and opening files. Nothing replaces the work until its shape has been made. */
import { DesignSchema } from "@api/design_pb";
import { LayoutSchema } from "@api/layout_pb";
import { create, fromJson } from "@bufbuild/protobuf";
import { Code } from "@connectrpc/connect";
import { signal } from "@preact/signals";
import { Quaternion, Vector3 } from "three";
import { api, hasCode } from "../api";
import { withNodes } from "../model/edits";
import { boundsOf, carried, longestSide, poseOf, withPose, worldAxis } from "../model/pose";
import { isObject, parseProject } from "../model/project";
import { atLevel, boxesOf, mapBoxes, nodeOf, tips } from "../model/tree";
import { likelyUnit } from "../model/units";
import { NO_WORK, type Work, workFrom } from "../model/work";
import { settings } from "../state/settings";
import { withShape } from "../state/shape";
import { commit, info, nextSeed, work } from "../state/store";
import { run } from "../state/tasks";

const FIRST_LEVEL = 5; // groups of a mesh's tree that are open at first

/** A file that waits for the user to say what it holds. `isBare` if it has neither a unit nor an up axis. */
export const unlabelled = signal<{ file: string; work: Work; isBare: boolean }>();

const couldNotOpen = (file: string) => `Could not open “${file}”`;

async function replaceWork(next: Work): Promise<void> {
  const result = await withShape(next);
  commit(result, []);
  if (result.unit && result.unit !== "m") settings.unit.value = result.unit;
}

export function startNew(category: string): Promise<void> {
  return replaceWork({ ...NO_WORK, name: category, category, seed: work.value === NO_WORK ? 0 : nextSeed() });
}

async function readLayout(data: Uint8Array, extension: string, name: string): Promise<Work> {
  const { layout } = await api.importLayout({ data, extension });
  return workFrom(layout ?? create(LayoutSchema), name);
}

function tryParse(data: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(data));
  } catch {
    return undefined; // the server says where the JSON breaks
  }
}

function readJson(data: Uint8Array, name: string): Work | Promise<Work> {
  const json = tryParse(data);
  if (isObject(json) && "projectVersion" in json) return parseProject(json);
  if (!isObject(json) || !("leaves" in json)) return readLayout(data, "json", name);
  try {
    const design = fromJson(DesignSchema, json);
    return { ...workFrom(design.layout ?? create(LayoutSchema), name), design, seed: design.seed };
  } catch {
    throw new Error("the design is damaged");
  }
}

async function readMesh(data: Uint8Array, extension: string, name: string): Promise<Work> {
  const { root, splits, layout } = await api.abstractMesh({ data, extension });
  if (!root || !layout) throw new Error("the server found no boxes in it");
  let result: Work = { ...NO_WORK, name, tree: [nodeOf(root)] };
  for (const { parent, children } of splits.slice(0, layout.boxes.length - 1)) {
    const nodes = children.map((child) => nodeOf(child));
    if (parent) result = withNodes(result, [[parent.id, nodeOf(parent, nodes)]]);
  }
  // A tree within the limit on boxes ends in single parts.
  const singlePart = splits.length < layout.boxes.length;
  const marked = tips(result.tree).map(({ box }) => [box.id, nodeOf({ ...box, singlePart })] as const);
  result = withNodes(result, marked);
  const unit = extension === "glb" ? "m" : likelyUnit(longestSide(boundsOf(boxesOf(result.tree))));
  return { ...result, unit, tree: atLevel(result.tree, FIRST_LEVEL) };
}

export const openableExtensions = () => ["json", ...(info.value?.uploadExtensions ?? [])];

async function read(file: File, extension: string): Promise<Work> {
  const most = info.value?.limits?.maxUploadBytes ?? Infinity;
  if (!openableExtensions().includes(extension)) {
    throw new Error(`the editor opens ${openableExtensions().join(", ").toUpperCase()} files`);
  }
  if (file.size > most) throw new Error(`it is over the limit of ${most >> 20} MiB`);
  const data = new Uint8Array(await file.arrayBuffer());
  const name = file.name.replace(/(\.design|\.project|\.layout)?\.\w+$/i, "");
  if (extension === "json") return readJson(data, name);
  if (extension !== "glb") return readMesh(data, extension, name);
  // A GLB of cubes is a layout; any other is a mesh.
  return readLayout(data, extension, name).catch((error: unknown) => {
    if (!hasCode(error, Code.InvalidArgument)) throw error;
    return readMesh(data, extension, name);
  });
}

export function openFile(file: File): void {
  run(couldNotOpen(file.name), async () => {
    const extension = file.name.split(".").at(-1)?.toLowerCase() ?? "";
    const opened = await read(file, extension);
    if (opened.category) return replaceWork(opened);
    unlabelled.value = { file: file.name, work: opened, isBare: !["json", "glb"].includes(extension) };
  });
}

export function chooseFile(): void {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = openableExtensions()
    .map((extension) => `.${extension}`)
    .join();
  input.onchange = () => input.files?.[0] && openFile(input.files[0]);
  input.click();
}

export function openLabelled(category: string, unit: string, isZUp: boolean): void {
  const waiting = unlabelled.value;
  if (!waiting) return;
  unlabelled.value = undefined;
  const from = { center: new Vector3(), size: new Vector3(), rotation: new Quaternion() };
  const to = { ...from, rotation: new Quaternion().setFromAxisAngle(worldAxis(0), isZUp ? -Math.PI / 2 : 0) };
  const tree = waiting.work.tree.map((node) => mapBoxes(node, (box) => withPose(box, carried(poseOf(box), from, to))));
  run(couldNotOpen(waiting.file), () => replaceWork({ ...waiting.work, category, unit, tree }));
}
