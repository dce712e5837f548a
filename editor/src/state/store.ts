/** The work, its history, and what the user has picked. */
import type { GetInfoResponse } from "@api/info_service_pb";
import { batch, computed, signal } from "@preact/signals";
import { findSymmetry, NO_SYMMETRY } from "../model/mirror";
import { boxesOf, tips, visible } from "../model/tree";
import { NO_WORK, type Work } from "../model/work";
import { settings } from "./settings";

const UNDO_STEPS = 100;

export const info = signal<GetInfoResponse>();
export const work = signal(NO_WORK);
export const past = signal<Work[]>([]);
export const future = signal<Work[]>([]);
/** The work as a drag in progress would leave it. */
export const draft = signal<Work>();
export const shownWork = computed(() => draft.value ?? work.value);
export const shownNodes = computed(() => visible(shownWork.value.tree));

export const pickedIds = signal<readonly string[]>([]);
export const hoveredId = signal<string>();
export const selection = computed(() => shownNodes.value.filter(({ box }) => pickedIds.value.includes(box.id)));
export const symmetry = computed(() =>
  settings.mirror.value ? findSymmetry(boxesOf(visible(work.value.tree))) : NO_SYMMETRY,
);

/** Picks these boxes; with `toggle`, adds them to the selection or takes them out. */
export function pick(ids: string[], toggle = false): void {
  const others = pickedIds.value.filter((id) => !ids.includes(id));
  const allPicked = ids.every((id) => pickedIds.value.includes(id));
  pickedIds.value = !toggle ? ids : allPicked ? others : [...others, ...ids];
}

/** Makes a change that can be undone. */
export function commit(next: Work, select = pickedIds.value): void {
  const most = info.value?.limits?.maxBoxes ?? Infinity;
  if (tips(next.tree).length > most) throw new Error(`a layout holds up to ${most} boxes; merge some first`);
  if (!next.tree.length) throw new Error("a layout needs at least one box");
  batch(() => {
    if (work.value !== NO_WORK) past.value = [...past.value, work.value].slice(-UNDO_STEPS);
    future.value = [];
    work.value = next;
    pickedIds.value = select;
  });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (!next) return;
  batch(() => {
    to.value = [...to.value, work.value];
    from.value = from.value.slice(0, -1);
    work.value = next;
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

let lastSeed = 0;

/** Counts on, so that an action which is undone and tried again gives something new. */
export function nextSeed(): number {
  lastSeed = (Math.max(lastSeed, work.peek().seed) + 1) % 2 ** 32;
  return lastSeed;
}
