/** Keeps the shape in step with the boxes. */
import type { Design } from "@api/design_pb";
import type { Mesh } from "@api/mesh_pb";
import { batch, effect, signal, untracked } from "@preact/signals";
import { api, onlySample, reason } from "../api";
import { idsOf, tips } from "../model/tree";
import { layoutOf, meshOf, sameShape, type Work, workFrom } from "../model/work";
import { draft, work } from "./store";

/** The newest mesh. It stays on screen while the next one is made. */
export const shownMesh = signal<Mesh>();
/** Why the work has no shape. */
export const shapeFailure = signal<string>();

/** The work with its shape made. Work without boxes gets one of a usual size. */
export async function withShape(source: Work, signal?: AbortSignal, preview = false): Promise<Work> {
  const { design, seed } = source;
  const redraw = design ? idsOf(tips(source.tree)).filter((id) => source.redraw.includes(id)) : [];
  const request = { layout: layoutOf(source), design, redraw, seed, options: { preview } };
  const sample = onlySample(await api.generateShape(request, { signal }));
  if (!sample.mesh || !sample.design?.layout) throw new Error("the server sent no shape");
  const { category, unit, tree } = workFrom(sample.design.layout, source.name);
  const result = { ...source, category, unit, tree: source.tree.length ? source.tree : tree };
  return { ...result, redraw: [], design: sample.design, shape: { mesh: sample.mesh, layout: layoutOf(result) } };
}

let call: { source: Work; preview: boolean; stop: AbortController; done: Promise<void> } | undefined;

function show(result: Work, preview: boolean): void {
  shownMesh.value = result.shape?.mesh;
  // Folds and the name may have changed meanwhile.
  if (!preview) work.value = { ...result, tree: work.value.tree, name: work.value.name };
}

function start(source: Work, preview: boolean): void {
  const stop = new AbortController();
  const finish = (action: () => void) => {
    if (stop.signal.aborted) return;
    call = undefined;
    batch(action);
    if (preview && draft.value !== source) follow();
  };
  const done = withShape(source, stop.signal, preview).then(
    (result) => finish(() => show(result, preview)),
    (error: unknown) => finish(() => (shapeFailure.value = preview ? undefined : reason(error))),
  );
  call = { source, preview, stop, done };
}

/** Asks for the shape of what is on screen, and cancels a call for anything else. */
export function follow(): void {
  const preview = draft.value !== undefined;
  const source = draft.value ?? work.value;
  // A preview is left to finish: were each move of the pointer to cancel it, none would arrive.
  if (call?.preview === preview && (preview || sameShape(call.source, source))) return;
  call?.stop.abort();
  call = undefined;
  shapeFailure.value = undefined;
  const mesh = meshOf(source);
  if (mesh) shownMesh.value = mesh;
  else if (source.tree.length) start(source, preview);
}

export function keepShapeCurrent(): void {
  effect(() => {
    if (draft.value ?? work.value) untracked(follow);
  });
}

export async function shapeSettled(): Promise<void> {
  while (call) await call.done;
}

/** The design of the boxes as they are now. */
export async function currentDesign(): Promise<Design> {
  if (!meshOf(work.value)) follow();
  await shapeSettled();
  if (!work.value.design || !meshOf(work.value)) throw new Error(shapeFailure.value ?? "there is no shape yet");
  return work.value.design;
}
