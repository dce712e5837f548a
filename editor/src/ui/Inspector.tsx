/** The right panel: the selection, or else the whole shape. */
import type { Mesh } from "@api/mesh_pb";
import { Check, TriangleAlert } from "lucide-preact";
import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import { mark, rename, repose, resizeAll } from "../actions/boxes";
import { twinOf } from "../model/mirror";
import { around, type Axis, ownAxis, type Pose, poseOf, resized } from "../model/pose";
import { type BoxNode, boxesOf, isGroup, isLocked, tips } from "../model/tree";
import { shownMesh } from "../state/shape";
import { hoveredId, pick, selection, shownNodes, shownWork, symmetry, work } from "../state/store";
import { suggestions } from "../state/suggestions";
import { run } from "../state/tasks";
import { commands } from "./commands";
import { capitalised, CommandButton, counted, TextField } from "./controls";
import { Measures } from "./Measures";

const anglesOf = ({ rotation }: Pose) => new Vector3().setFromEuler(new Euler().setFromQuaternion(rotation));

function turned(pose: Pose, axis: Axis, degrees: number): Pose {
  const angles = anglesOf(pose).setComponent(axis, MathUtils.degToRad(degrees));
  return { ...pose, rotation: new Quaternion().setFromEuler(new Euler().setFromVector3(angles)) };
}

/** A typed height keeps the box's underside in place; other sides grow about the middle. */
const anchorOf = (pose: Pose, axis: Axis) => -Math.round(ownAxis(pose, axis).y);

function OneBox({ node }: { node: BoxNode }) {
  const { id, singlePart } = node.box;
  const pose = poseOf(node.box);
  const twin = twinOf(symmetry.value, id);
  const disabled = isLocked(node);
  return (
    <>
      <section>
        <div class="title">
          <TextField label="Box name" value={id} onCommit={(name) => run("Could not rename", () => rename(id, name))} />
        </div>
        {twin && <p class="muted">Mirrored with {twin.id}</p>}
        {isGroup(node) && <p class="muted">A folded group. Resizing or redrawing makes it one box.</p>}
        <div class="pair">
          <CommandButton command={commands.split} look="outlined" />
          <CommandButton command={commands.redraw} look="outlined" />
          <CommandButton command={commands.lock} look="outlined" />
          <CommandButton command={commands.remove} look="outlined" />
        </div>
      </section>
      <section>
        <Measures
          title="Size"
          kind="size"
          values={pose.size.toArray()}
          disabled={disabled}
          onChange={(axis, length) => repose(id, (old) => resized(old, axis, length, anchorOf(old, axis)))}
        />
        <Measures
          title="Position"
          kind="position"
          values={pose.center.toArray()}
          disabled={disabled}
          onChange={(axis, at) => repose(id, (old) => ({ ...old, center: old.center.setComponent(axis, at) }))}
        />
        <Measures
          title="Rotation"
          kind="angle"
          values={anglesOf(pose).toArray().map(MathUtils.radToDeg)}
          disabled={disabled}
          onChange={(axis, degrees) => repose(id, (old) => turned(old, axis, degrees))}
        />
        {!isGroup(node) && (
          <label class="row">
            <input
              type="checkbox"
              checked={singlePart}
              disabled={disabled}
              onChange={() => run("Could not change the box", () => mark([id], { singlePart: !singlePart }))}
            />
            Holds a single part
          </label>
        )}
      </section>
    </>
  );
}

function SeveralBoxes() {
  return (
    <section>
      <h2>{selection.value.length} boxes selected</h2>
      <div class="pair">
        {[commands.merge, commands.redraw, commands.lock, commands.remove].map((command) => (
          <CommandButton key={command.label} command={command} look="outlined" />
        ))}
      </div>
    </section>
  );
}

function NextStep() {
  const isFirst = shownNodes.value.length === 1;
  const ranked = suggestions.value.slice(0, 3);
  return (
    <section>
      <h2>{isFirst ? "Start by splitting the box" : "Split further, or shape a box"}</h2>
      <p class="muted">
        {isFirst
          ? "Each split gives you finer control. Click a box to drag it, and the shape follows."
          : "Click any box to resize, move or redraw it. The other parts stay as they are."}
      </p>
      <CommandButton
        command={commands.split}
        look="primary"
        label={isFirst ? "Split the box" : "Split the suggested box"}
      />
      {!isFirst && ranked.length > 0 && (
        <ol class="ranking" aria-label="Suggested splits">
          {ranked.map(({ id, probability }) => (
            <li
              key={id}
              onPointerEnter={() => (hoveredId.value = id)}
              onPointerLeave={() => (hoveredId.value = undefined)}
            >
              <button onClick={() => pick([id])}>
                <span>{id}</span>
                <span class="share" style={{ "--share": `${100 * probability}%` }} />
                <span class="muted">{Math.round(100 * probability)}%</span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function WholeShape() {
  const { size } = around(boxesOf(tips(shownWork.value.tree)));
  return (
    <section>
      <Measures title="Overall size" kind="size" values={size.toArray()} onChange={resizeAll} />
      <div class="stack">
        <CommandButton command={commands.redraw} look="outlined" label="Redraw everything" />
        <CommandButton command={commands.parts} look="outlined" />
      </div>
    </section>
  );
}

function Checks({ mesh: { checks, faceCount, notes } }: { mesh: Mesh }) {
  if (!checks) return null;
  const findings: [boolean, string][] = [
    [checks.watertight, checks.watertight ? "Watertight" : "Not watertight"],
    [checks.pieces === 1, checks.pieces === 1 ? "One piece" : `${checks.pieces} separate pieces`],
    [checks.stands, checks.stands ? "Stands on its own" : "May tip over"],
  ];
  return (
    <section class="checks" aria-label="Checks">
      <div class="row spread">
        <h3>{capitalised(work.value.category)}</h3>
        <span class="muted">{counted(faceCount, "triangle")}</span>
      </div>
      <ul>
        {findings.map(([isGood, text]) => (
          <li key={text} class={isGood ? "row good" : "row doubtful"}>
            {isGood ? <Check size={14} /> : <TriangleAlert size={14} />} {text}
          </li>
        ))}
      </ul>
      {notes.map((note) => (
        <p key={note} class="muted small">
          {capitalised(note)}.
        </p>
      ))}
    </section>
  );
}

export function Inspector() {
  const [first, second] = selection.value;
  return (
    <aside class="panel right" aria-label="Inspector">
      {first && (second ? <SeveralBoxes /> : <OneBox key={first.box.id} node={first} />)}
      {!first && work.value.tree.length > 0 && (
        <>
          <NextStep />
          <WholeShape />
        </>
      )}
      {shownMesh.value && <Checks mesh={shownMesh.value} />}
    </aside>
  );
}
