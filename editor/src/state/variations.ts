/** The strip of alternatives: other shapes for the boxes, or other ways to split one. */
import { computed, effect, signal } from "@preact/signals";
import { boxesToRedraw, boxToSplit, drawSplits } from "../actions/boxes";
import { reason } from "../api";
import { redrawn } from "../model/edits";
import { findNode, idsOf, isGroup, isLocked, type Tree, visible } from "../model/tree";
import { meshOf, type Work } from "../model/work";
import { picture } from "../view/pictures";
import { settings } from "./settings";
import { withShape } from "./shape";
import { commit, draft, nextSeed, pickedIds, work } from "./store";
import { pending, run } from "./tasks";

export const STRIP_LENGTH = 5;
const PAUSE_MS = 500; // edits often come in a run

export interface Variation {
  work: Work;
  picture: string;
}

export const kind = signal<"shapes" | "splits">("shapes");
export const round = signal(0);
/** `origin` is the work that was varied; `subject` what about it; `note` why no more will come. */
export const strip = signal<{ origin?: Work; subject?: string; items: Variation[]; note?: string }>({ items: [] });

/** Not by identity, since the work is copied when its shape arrives. */
export const isShown = (other?: Work) => other?.tree === work.value.tree && other.seed === work.value.seed;

async function* shapes(source: Work, signal: AbortSignal): AsyncGenerator<Variation> {
  const ids = boxesToRedraw();
  for (let count = 0; count < STRIP_LENGTH; count++) {
    const result = await withShape(redrawn(source, ids, nextSeed()), signal);
    yield { work: result, picture: await picture(result) };
  }
}

async function* splits(source: Work, signal: AbortSignal): AsyncGenerator<Variation> {
  const node = findNode(source.tree, await boxToSplit());
  if (isLocked(node)) throw new Error("this box is locked");
  if (isGroup(node)) throw new Error("this box is already split; unfold it to see how");
  const before = new Set(idsOf(visible(source.tree)));
  const added = (tree: Tree) => idsOf(visible(tree)).filter((id) => !before.has(id));
  for (const result of await drawSplits(node.box.id, STRIP_LENGTH, signal)) {
    yield { work: result, picture: await picture(result, added(result.tree)) };
  }
}

let filling = new AbortController();

async function fill(origin: Work, subject: string): Promise<void> {
  const { signal } = (filling = new AbortController());
  strip.value = { origin, subject, items: [] };
  try {
    for await (const item of (kind.value === "shapes" ? shapes : splits)(origin, signal)) {
      if (signal.aborted) return;
      strip.value = { ...strip.value, items: [...strip.value.items, item] };
    }
  } catch (error) {
    if (!signal.aborted) strip.value = { ...strip.value, note: `No variations: ${reason(error)}.` };
  }
}

const subject = computed(() => JSON.stringify([kind.value, round.value, pickedIds.value, settings.variations.value]));

/** Whether the strip belongs to what is on screen. Choosing from it keeps it, so that its items can be compared. */
export const isStripCurrent = computed(() => {
  const { origin, items, subject: varied } = strip.value;
  return varied === subject.value && (isShown(origin) || items.some((item) => isShown(item.work)));
});

export function keepVariationsCurrent(): void {
  effect(() => {
    if (isStripCurrent.value) return;
    filling.abort();
    // An interrupted strip must fill again, should an undo come back to it.
    if (strip.peek().subject) strip.value = { items: strip.peek().items };
    const [origin, asked] = [work.value, subject.value];
    if (!settings.variations.value || draft.value || pending.value || !meshOf(origin)) return;
    const timer = setTimeout(() => void fill(origin, asked), PAUSE_MS);
    return () => clearTimeout(timer);
  });
}

export function choose(variation: Variation): void {
  run("Could not use this variation", () => commit({ ...variation.work, name: work.value.name }));
}
