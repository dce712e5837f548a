/** The left panel: the tree of boxes, and the slider through its levels. */
import { Box, ChevronDown, ChevronRight, Lock } from "lucide-preact";
import { setFolded } from "../actions/boxes";
import { type BoxNode, idsOf, isGroup, isLocked, isOpen, levelOf, openingOrder, visible } from "../model/tree";
import { hoveredId, pick, pickedIds, shownNodes, work } from "../state/store";
import { suggestions } from "../state/suggestions";
import { commands, setLevel } from "./commands";
import { CommandButton, counted } from "./controls";

const DEEPEST_INDENT = 8;

function Rows({ node, depth }: { node: BoxNode; depth: number }) {
  const { id } = node.box;
  const open = isOpen(node);
  const Chevron = open ? ChevronDown : ChevronRight;
  const isPicked = !open && pickedIds.value.includes(id);
  return (
    <>
      <li
        class={open ? "group" : "box"}
        data-picked={isPicked}
        data-hovered={hoveredId.value === id}
        style={{ paddingLeft: `${4 + 12 * Math.min(depth, DEEPEST_INDENT)}px` }}
        onPointerEnter={() => (hoveredId.value = id)}
        onPointerLeave={() => (hoveredId.value = undefined)}
      >
        {isGroup(node) ? (
          <button class="twist" aria-label={`${open ? "Fold" : "Unfold"} ${id}`} onClick={() => setFolded([id], open)}>
            <Chevron size={14} />
          </button>
        ) : (
          <span class="twist">
            <Box size={13} strokeWidth={1.75} />
          </span>
        )}
        <button
          class="name"
          title={id}
          aria-pressed={isPicked}
          onClick={(event) => pick(idsOf(visible([node])), event.shiftKey || event.ctrlKey || event.metaKey)}
        >
          {id}
        </button>
        {suggestions.value[0]?.id === id && <span class="badge">Split next</span>}
        {!open && isLocked(node) && <Lock size={13} aria-label="Locked" role="img" />}
      </li>
      {open && node.children.map((child) => <Rows key={child.box.id} node={child} depth={depth + 1} />)}
    </>
  );
}

export function BoxTree() {
  const { tree } = work.value;
  const levels = openingOrder(tree).length;
  return (
    <aside class="panel left" aria-label="Boxes">
      <header class="row spread">
        <h2>Boxes</h2>
        <CommandButton command={commands.add} look="icon" />
      </header>
      <ul class="tree">
        {tree.map((node) => (
          <Rows key={node.box.id} node={node} depth={0} />
        ))}
      </ul>
      <section class="detail">
        <div class="row spread">
          <h3>Detail</h3>
          <span class="muted">{counted(shownNodes.value.length, "box", "boxes")}</span>
        </div>
        <input
          type="range"
          aria-label="Detail"
          max={levels}
          value={levelOf(tree)}
          disabled={!levels}
          onInput={(event) => setLevel(event.currentTarget.valueAsNumber)}
        />
        <div class="row spread muted small">
          <span>Coarse</span>
          <span>Fine</span>
        </div>
      </section>
    </aside>
  );
}
