/** The canvas, and what floats over it. */
import { CircleAlert } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { split } from "../actions/boxes";
import { start } from "../actions/start";
import { corners, poseOf } from "../model/pose";
import { settings } from "../state/settings";
import { follow, shapeFailure } from "../state/shape";
import { hoveredId, info, pick, selection, shownNodes } from "../state/store";
import { suggestions } from "../state/suggestions";
import { pending, problem, run } from "../state/tasks";
import { Viewport, viewport } from "../view/viewport";
import { commands } from "./commands";
import { CloseButton, CommandButton } from "./controls";
import { Handles } from "./Handles";

const CLICK_PIXELS = 4; // a press that travels further is an orbit

function Canvas() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<PointerEvent | undefined>(undefined);
  const [hasWebGl, setHasWebGl] = useState(true);
  useLayoutEffect(() => {
    try {
      if (canvas.current) viewport.value = new Viewport(canvas.current);
    } catch {
      setHasWebGl(false);
      settings.variations.value = false;
    }
  }, []);
  if (!hasWebGl) return <p class="empty">The 3D view needs WebGL, which is off in this browser.</p>;
  return (
    <canvas
      ref={canvas}
      aria-label="3D view"
      class={hoveredId.value ? "over-box" : ""}
      onPointerDown={(event) => (press.current = event)}
      onPointerMove={(event) => (hoveredId.value = event.buttons ? undefined : viewport.value?.boxAt(event))}
      onPointerLeave={() => (hoveredId.value = undefined)}
      onClick={(event) => {
        const { clientX = 0, clientY = 0 } = press.current ?? {};
        if (Math.hypot(event.clientX - clientX, event.clientY - clientY) > CLICK_PIXELS) return;
        const id = viewport.value?.boxAt(event);
        pick(id === undefined ? [] : [id], event.shiftKey || event.ctrlKey || event.metaKey);
      }}
    />
  );
}

/** A button on the highest corner of the suggested box. */
function SplitCallout({ view }: { view: Viewport }) {
  const node = shownNodes.value.find(({ box }) => box.id === suggestions.value[0]?.id);
  if (!node || !view.moves.value || selection.value.length || !settings.boxes.value) return null;
  const points = corners(poseOf(node.box)).map((corner) => view.toScreen(corner));
  const { x, y } = points.reduce((a, b) => (b.x - b.y > a.x - a.y ? b : a));
  return (
    <button
      class="callout"
      style={{ left: `${x}px`, top: `${y}px` }}
      onClick={() => run("Could not split", () => split(node.box.id))}
    >
      Split this box <kbd>S</kbd>
    </button>
  );
}

function Notices() {
  const couldNotStart = !info.value && !pending.value;
  return (
    <div class="notices">
      {problem.value && (
        <div class="notice floating" role="alert">
          <CircleAlert size={16} />
          <p>{problem.value}</p>
          {couldNotStart ? (
            <button class="outlined" onClick={start}>
              Try again
            </button>
          ) : (
            <CloseButton onClick={() => (problem.value = undefined)} />
          )}
        </div>
      )}
      {shapeFailure.value && (
        <div class="notice floating" role="alert">
          <CircleAlert size={16} />
          <p>The shape is out of date: {shapeFailure.value}. Your boxes are kept.</p>
          <button class="outlined" onClick={follow}>
            Try again
          </button>
        </div>
      )}
    </div>
  );
}

export function Stage({ isBusy }: { isBusy: boolean }) {
  const view = viewport.value;
  const { move, resize, rotate, snap, mirror, boxes, perspective, front, side, top } = commands;
  return (
    <div class="stage">
      <Canvas />
      {view && <SplitCallout view={view} />}
      {view && <Handles view={view} />}
      <div class="tools floating row tight" role="toolbar" aria-label="Tools">
        {[move, resize, rotate].map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
        <hr />
        {[snap, mirror, boxes].map((command) => (
          <CommandButton key={command.label} command={command} look="toggle" />
        ))}
      </div>
      <div class="views floating row tight" role="toolbar" aria-label="Views">
        {[perspective, front, side, top].map((command) => (
          <CommandButton key={command.label} command={command} look="quiet" />
        ))}
      </div>
      <p class="status muted small" role="status">
        {isBusy ? "Working…" : "Drag to orbit · Scroll to zoom · Right-drag to pan"}
      </p>
      <Notices />
    </div>
  );
}
