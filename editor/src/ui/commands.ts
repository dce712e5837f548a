/** Every command once, for buttons, shortcuts and the help. */
import { type Signal, signal } from "@preact/signals";
import * as icons from "lucide-preact";
import * as boxes from "../actions/boxes";
import { chooseFile } from "../actions/open";
import { saveProject } from "../actions/save";
import { atLevel, idsOf, isLocked, levelOf } from "../model/tree";
import { settings, type Tool } from "../state/settings";
import { draft, future, past, pick, redo, selection, shownNodes, undo, work } from "../state/store";
import { run } from "../state/tasks";
import { viewport, type ViewName } from "../view/viewport";

export interface Command {
  label: string;
  /** The first is the one shown. "Mod" is Ctrl, or Command on a Mac. */
  keys: string[];
  icon?: icons.LucideIcon;
  act: () => void;
  enabled?: () => boolean;
  pressed?: () => boolean;
}

export const openDialog = signal<"download" | "help">();

export function setLevel(level: number): void {
  work.value = { ...work.value, tree: atLevel(work.value.tree, Math.max(level, 0)) };
}

const hasWork = () => work.value.tree.length > 0;
const hasSelection = () => selection.value.length > 0;

function edit(
  label: string,
  keys: string[],
  icon: icons.LucideIcon,
  action: () => unknown,
  enabled = hasWork,
): Command {
  return { label, keys, icon, enabled, act: () => run(`Could not ${label.toLowerCase()}`, action) };
}

function tool(label: string, key: string, icon: icons.LucideIcon, name: Tool): Command {
  return {
    label,
    keys: [key],
    icon,
    act: () => (settings.tool.value = name),
    pressed: () => settings.tool.value === name,
  };
}

function toggle(label: string, key: string, icon: icons.LucideIcon, setting: Signal<boolean>): Command {
  return { label, keys: [key], icon, act: () => (setting.value = !setting.value), pressed: () => setting.value };
}

function view(label: string, key: string, name: ViewName): Command {
  return {
    label,
    keys: [key],
    act: () => viewport.value?.look(name),
    pressed: () => viewport.value?.view.value === name,
  };
}

function dialog(label: string, key: string, icon: icons.LucideIcon, name: "download" | "help"): Command {
  return { label, keys: [key], icon, enabled: hasWork, act: () => (openDialog.value = name) };
}

export const commands = {
  split: edit("Split", ["S"], icons.SquareSplitVertical, boxes.split),
  merge: edit("Merge", ["M"], icons.Combine, boxes.merge, () => selection.value.length > 1),
  redraw: edit("Redraw", ["D"], icons.RefreshCw, boxes.redraw),
  add: edit("Add a box", ["A"], icons.Plus, boxes.add),
  remove: edit("Delete", ["Delete", "Backspace"], icons.Trash2, boxes.remove, hasSelection),
  lock: {
    ...edit("Lock", ["L"], icons.Lock, boxes.toggleLock, hasSelection),
    pressed: () => selection.value.some(isLocked),
  },
  parts: edit("Break into parts", ["P"], icons.Boxes, boxes.breakIntoParts),
  undo: edit("Undo", ["Mod+Z"], icons.Undo2, undo, () => past.value.length > 0),
  redo: edit("Redo", ["Mod+Shift+Z", "Mod+Y"], icons.Redo2, redo, () => future.value.length > 0),
  selectAll: { label: "Select all", keys: ["Mod+A"], act: () => pick(idsOf(shownNodes.value)) },
  deselect: { label: "Select nothing", keys: ["Escape"], act: () => pick([]) },
  coarser: { label: "Coarser", keys: ["["], act: () => setLevel(levelOf(work.value.tree) - 1) },
  finer: { label: "Finer", keys: ["]"], act: () => setLevel(levelOf(work.value.tree) + 1) },
  move: tool("Move", "W", icons.Move, "move"),
  resize: tool("Resize", "E", icons.Scaling, "resize"),
  rotate: tool("Rotate", "R", icons.RotateCw, "rotate"),
  snap: toggle("Snap", "N", icons.Magnet, settings.snap),
  mirror: toggle("Mirror", "X", icons.TrianglesCenterlineDashedVertical, settings.mirror),
  boxes: toggle("Boxes", "B", icons.Box, settings.boxes),
  variations: toggle("Show variations", "V", icons.PanelBottom, settings.variations),
  perspective: view("3D", "0", "perspective"),
  front: view("Front", "1", "front"),
  side: view("Side", "2", "side"),
  top: view("Top", "3", "top"),
  open: { label: "Open", keys: ["Mod+O"], icon: icons.FolderOpen, act: chooseFile },
  save: edit("Save", ["Mod+S"], icons.Save, saveProject),
  download: dialog("Download", "Mod+E", icons.Download, "download"),
  help: dialog("Shortcuts", "?", icons.Keyboard, "help"),
} satisfies Record<string, Command>;

export const shortcutOf = ({ keys: [key = ""] }: Command) =>
  key.replace("Mod+", navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl+");

export function onKeyDown(event: KeyboardEvent): void {
  const isMod = event.ctrlKey || event.metaKey;
  if (event.altKey && /^[a-z0-9]$/i.test(event.key)) return; // the browser's own
  const name = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const key = isMod ? `Mod+${event.shiftKey ? "Shift+" : ""}${name}` : name;
  const command = Object.values<Command>(commands).find(({ keys }) => keys.includes(key));
  const isTyping = event.target instanceof Element && event.target.matches("input[type=text], select");
  const isCovered = document.querySelector("dialog[open], :popover-open");
  if (!command || (isTyping && command !== commands.save) || isCovered) return;
  event.preventDefault();
  // What is half typed counts before it is saved.
  if (isTyping && event.target instanceof HTMLElement) event.target.blur();
  const isHeldDown = event.repeat && command !== commands.undo && command !== commands.redo;
  if (!draft.value && !isHeldDown && (command.enabled?.() ?? true)) command.act();
}
