/** The selection's handles. They are SVG over the canvas, which keeps them crisp and their size fixed. */
import { batch } from "@preact/signals";
import type { Vector2 } from "three";
import { reposed } from "../model/edits";
import { around, AXES, type Axis, ownAxis, type Pose, poseOf, worldAxis } from "../model/pose";
import { boxesOf, isLocked } from "../model/tree";
import { settings } from "../state/settings";
import { commit, draft, selection, symmetry, work } from "../state/store";
import { pending } from "../state/tasks";
import { type Drag, faceCenter, type Grip, moveDrag, resizeDrag, rotateDrag } from "../view/drags";
import type { Viewport } from "../view/viewport";
import { formatLength } from "./Measures";

const ARM_PIXELS = 84;
const STALK_PIXELS = 18;
const SLOP_PIXELS = 3;
const END_ON = 0.97; // an axis this close to the line of sight cannot be dragged along

/** Follows the pointer until it lifts, which makes one step to undo. Escape gives up. */
function startDrag(makeDrag: (grip: Grip) => Drag, grip: Grip): void {
  const { start, view } = grip;
  if (start.button !== 0 || pending.value || !(start.currentTarget instanceof Element)) return;
  start.currentTarget.setPointerCapture(start.pointerId);
  const drag = makeDrag(grip);
  const over = new AbortController();
  const options = { signal: over.signal };
  const move = (event: PointerEvent) => {
    if (!draft.value && view.pointer(event).distanceTo(view.pointer(start)) < SLOP_PIXELS) return;
    draft.value = reposed(work.value, drag(event), symmetry.value);
  };
  const end = (keep: boolean) => {
    over.abort();
    batch(() => {
      if (keep && draft.value) commit(draft.value);
      draft.value = undefined;
    });
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", () => end(true), options);
  addEventListener("pointercancel", () => end(false), options);
  addEventListener("keydown", (event) => event.key === "Escape" && end(false), options);
}

const path = (points: Vector2[]) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

interface HandleProps {
  view: Viewport;
  frame: Pose;
  axis: Axis;
}

function MoveArrow({ view, frame, axis }: HandleProps) {
  const direction = worldAxis(axis);
  if (Math.abs(view.towardsCamera(frame.center).dot(direction)) > END_ON) return null;
  const from = view.toScreen(frame.center);
  const to = view.toScreen(frame.center.clone().addScaledVector(direction, ARM_PIXELS * view.pixelAt(frame.center)));
  const degrees = (to.clone().sub(from).angle() * 180) / Math.PI;
  return (
    <g
      class={`handle axis-${axis}`}
      onPointerDown={(start) => startDrag(moveDrag, { view, start, frame, axis, side: 1 })}
    >
      <path class="reach" d={path([from.clone().lerp(to, 0.2), to])} />
      <path class="line" d={path([from, to])} />
      <path
        class="knob"
        data-handle={`move ${"xyz"[axis]}`}
        d="M-6 -6.5L9 0L-6 6.5Z"
        transform={`translate(${to.x} ${to.y}) rotate(${degrees})`}
      />
    </g>
  );
}

function FaceKnob({ view, frame, axis, side }: HandleProps & { side: number }) {
  const face = faceCenter(frame, axis, side);
  const normal = ownAxis(frame, axis).multiplyScalar(side);
  const facing = view.towardsCamera(face).dot(normal);
  if (Math.abs(facing) > END_ON) return null;
  // On a stalk, so that the two knobs of a thin board stay apart.
  const at = view.toScreen(face.clone().addScaledVector(normal, STALK_PIXELS * view.pixelAt(face)));
  return (
    <g
      class={`handle axis-${axis} ${facing < -0.05 ? "behind" : ""}`}
      onPointerDown={(start) => startDrag(resizeDrag, { view, start, frame, axis, side })}
    >
      <path class="line" d={path([view.toScreen(face), at])} />
      <circle class="reach" cx={at.x} cy={at.y} r={3} />
      <circle class="knob" data-handle={`resize ${side > 0 ? "+" : "-"}${"xyz"[axis]}`} cx={at.x} cy={at.y} r={6} />
    </g>
  );
}

function Ring({ view, frame, axis }: HandleProps) {
  const normal = worldAxis(axis);
  if (Math.abs(view.towardsCamera(frame.center).dot(normal)) < 0.1) return null;
  const spoke = worldAxis(axis === 0 ? 1 : 0).multiplyScalar(ARM_PIXELS * view.pixelAt(frame.center));
  const points = Array.from({ length: 65 }, (_, step) =>
    view.toScreen(
      spoke
        .clone()
        .applyAxisAngle(normal, (step * Math.PI) / 32)
        .add(frame.center),
    ),
  );
  const knob = points[8];
  return (
    <g
      class={`handle axis-${axis}`}
      onPointerDown={(start) => startDrag(rotateDrag, { view, start, frame, axis, side: 1 })}
    >
      <path class="reach" d={path(points)} />
      <path class="line" d={path(points)} />
      <circle class="knob" data-handle={`rotate ${"xyz"[axis]}`} cx={knob?.x} cy={knob?.y} r={5} />
    </g>
  );
}

export function Handles({ view }: { view: Viewport }) {
  const [first, second] = boxesOf(selection.value);
  if (!first || !view.moves.value || selection.value.some(isLocked)) return null;
  const frame = second ? around(boxesOf(selection.value)) : poseOf(first);
  // Several boxes have no faces in common to pull.
  const tool = second && settings.tool.value === "resize" ? "move" : settings.tool.value;
  const handles = AXES.map((axis) => {
    const props = { view, frame, axis };
    if (tool === "move") return <MoveArrow key={axis} {...props} />;
    if (tool === "rotate") return <Ring key={axis} {...props} />;
    return [-1, 1].map((side) => <FaceKnob key={side} {...props} side={side} />);
  });
  return (
    <>
      <svg class="handles">{handles}</svg>
      {draft.value && tool === "resize" && (
        <div class="readout floating">
          {first.size.map(formatLength).join(" × ")} {settings.unit.value}
        </div>
      )}
    </>
  );
}
