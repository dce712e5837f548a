/** Which of the boxes on screen to split next. */
import { LayoutSchema } from "@api/layout_pb";
import type { PivotSuggestion } from "@api/pivot_service_pb";
import { toJsonString } from "@bufbuild/protobuf";
import { computed, effect, signal } from "@preact/signals";
import { api } from "../api";
import { isLocked, visible } from "../model/tree";
import { layoutOf } from "../model/work";
import { shownNodes, work } from "./store";

const SURELY_ONE_PART = 0.9;

const ranked = signal<PivotSuggestion[]>([]);
let asking = Promise.resolve();

/** Best first. */
export const suggestions = computed(() =>
  ranked.value.filter(({ id }) => shownNodes.value.some((node) => node.box.id === id && !isLocked(node))),
);

const visibleLayout = () => layoutOf(work.peek(), visible(work.peek().tree));

export function keepSuggestionsCurrent(): void {
  // As text, so that a change which leaves these boxes alone asks nothing.
  const boxes = computed(() => work.value.tree.length && toJsonString(LayoutSchema, visibleLayout()));
  effect(() => {
    if (!boxes.value) return;
    const stop = new AbortController();
    const show = (found: PivotSuggestion[]) => {
      if (!stop.signal.aborted) ranked.value = found.filter((each) => each.singlePartProbability < SURELY_ONE_PART);
    };
    // Whatever makes this call fail makes the shape's fail too, which tells the user.
    asking = api.selectPivot({ layout: visibleLayout() }, { signal: stop.signal }).then(
      (reply) => show(reply.suggestions),
      () => show([]),
    );
    return () => stop.abort();
  });
}

export async function suggestedId(): Promise<string | undefined> {
  await asking;
  return suggestions.value[0]?.id;
}
