/** What the user does to boxes. These throw; `run` queues them and reports. */
import { type Box, BoxSchema } from "@api/layout_pb";
import { create } from "@bufbuild/protobuf";
import { Vector3 } from "three";
import { api } from "../api";
import { merged, redrawn, reposed, unlockedWithTwins, withNodes, withSplit } from "../model/edits";
import { twinOf } from "../model/mirror";
import { around, type Axis, boundsOf, longestSide, type Pose, poseOf, withPose } from "../model/pose";
import { allNodes, boxesOf, findNode, idsOf, isGroup, isLocked, mapBoxes, nodeOf, withFolds } from "../model/tree";
import { idSource, layoutOf, type Work } from "../model/work";
import { currentDesign, shapeSettled } from "../state/shape";
import { commit, info, nextSeed, pickedIds, selection, shownNodes, symmetry, work } from "../state/store";
import { suggestedId } from "../state/suggestions";

const nodeNamed = (id: string) => findNode(work.value.tree, id);

function editable(ids: string[]): string[] {
  const free = unlockedWithTwins(work.value, ids, symmetry.value);
  if (!free.length) throw new Error("locked boxes stay as they are; unlock one first");
  return free;
}

/** Folding changes only what is shown, so it is no step to undo. */
export function setFolded(ids: string[], folded: boolean): void {
  const tree = withFolds(work.value.tree, (node) => (ids.includes(node.box.id) ? folded : node.folded));
  work.value = { ...work.value, tree };
}

/** The work with one box split, in several ways. */
export async function drawSplits(pivot: string, count: number, signal?: AbortSignal): Promise<Work[]> {
  const { samples } = await api.splitBoxes(
    { layout: layoutOf(work.value), pivot, count, seed: nextSeed() },
    { signal },
  );
  return samples.flatMap(({ seed, splits: [split] }) =>
    split ? [{ ...withSplit(work.value, nodeNamed(pivot).box, split.children, symmetry.value), seed }] : [],
  );
}

/** The selected box, or else the suggested one. */
export async function boxToSplit(): Promise<string> {
  const id = selection.value[0]?.box.id ?? (await suggestedId());
  if (id === undefined) throw new Error("each box looks like a single part; select one to split it anyway");
  return id;
}

/** A folded group just opens. */
export async function split(named?: string): Promise<void> {
  const id = named ?? (await boxToSplit());
  const ids = editable([id]);
  if (isGroup(nodeNamed(id))) return setFolded(ids, false);
  const [result] = await drawSplits(id, 1);
  if (!result) throw new Error("the server found no split for this box");
  commit(result, []);
}

async function mergedByServer(source: Work, ids: string[]): Promise<{ result: Work; id: string }> {
  const nodes = ids.map((id) => findNode(source.tree, id));
  const mergedId = idSource(source)(ids[0] ?? "box");
  const [box] = (await api.mergeBoxes({ layout: layoutOf(source, nodes), ids, mergedId })).layout?.boxes ?? [];
  if (!box) throw new Error("the server sent no box");
  return { result: merged(source, nodes, box), id: box.id };
}

export async function merge(): Promise<void> {
  const ids = idsOf(selection.value.filter((node) => !isLocked(node)));
  if (ids.length < 2) throw new Error("select two or more unlocked boxes, with Shift");
  const twins = editable(ids).filter((id) => !ids.includes(id));
  await shapeSettled();
  const { result, id } = await mergedByServer(work.value, ids);
  commit(twins.length === ids.length ? (await mergedByServer(result, twins)).result : result, [id]);
}

/** Adds a small box on top of the selection, or of the highest box, so that it touches something. */
export function add(): void {
  const boxes = boxesOf(selection.value.length ? selection.value : shownNodes.value);
  const highest = boxes.reduce((a, b) => (boundsOf([b]).max.y > boundsOf([a]).max.y ? b : a));
  const base = around([highest]);
  const side = longestSide(boundsOf(boxesOf(shownNodes.value))) / 6;
  const size = new Vector3(side, side, side).min(base.size.clone().multiplyScalar(2)).setY(side);
  const center = base.center.clone().setY(base.center.y + (base.size.y + side) / 2);
  const box = withPose(create(BoxSchema, { id: idSource(work.value)("box") }), { ...base, center, size });
  commit({ ...work.value, tree: [...work.value.tree, nodeOf(box)], seed: nextSeed() }, [box.id]);
}

export function remove(): void {
  const changes = editable(idsOf(selection.value)).map((id) => [id, null] as const);
  commit(withNodes(work.value, changes), []);
}

/** Sets marks on the boxes, on all that they hold, and on their twins. */
export function mark(ids: string[], marks: Partial<Pick<Box, "locked" | "singlePart">>): void {
  const all = ids.flatMap((id) => [id, twinOf(symmetry.value, id)?.id ?? id]);
  const changes = all.map((id) => [id, mapBoxes(nodeNamed(id), (box) => ({ ...box, ...marks }))] as const);
  commit(withNodes(work.value, changes));
}

export const toggleLock = () => mark(idsOf(selection.value), { locked: !selection.value.some(isLocked) });

export const boxesToRedraw = () => editable(idsOf(selection.value.length ? selection.value : shownNodes.value));
export const redraw = () => commit(redrawn(work.value, boxesToRedraw(), nextSeed()));

export function repose(id: string, change: (pose: Pose) => Pose): void {
  editable([id]);
  commit(reposed(work.value, new Map([[id, change(poseOf(nodeNamed(id).box))]]), symmetry.value));
}

export async function rename(id: string, name: string): Promise<void> {
  const most = info.value?.limits?.maxIdLength ?? Infinity;
  if (!name || name.length > most || /[\p{Cc}\p{Zl}\p{Zp}]/u.test(name)) {
    throw new Error(`a name is one line of 1 to ${most} characters`);
  }
  if (idsOf(allNodes(work.value.tree)).includes(name)) throw new Error("another box has that name");
  // Once the design is current, the server knows a renamed box by its place.
  await shapeSettled();
  const node = nodeNamed(id);
  const picked = pickedIds.value.map((other) => (other === id ? name : other));
  commit(withNodes(work.value, [[id, { ...node, box: { ...node.box, id: name } }]]), picked);
}

/** Sets one side of the whole, keeping contacts and the thickness of legs and boards. */
export async function resizeAll(axis: Axis, length: number): Promise<void> {
  const size = new Vector3().setComponent(axis, length).toArray();
  const { design } = await api.resizeDesign({ design: await currentDesign(), size });
  const changes = design?.layout?.boxes.map((box) => [box.id, nodeOf(box)] as const) ?? [];
  commit({ ...withNodes(work.value, changes), design });
}

/** Gives each part of the shape a box of its own. */
export async function breakIntoParts(): Promise<void> {
  const before = await currentDesign();
  const { design } = await api.adoptLeaves({ design: before });
  const parts = design?.layout?.boxes ?? [];
  const used = new Set(idsOf(allNodes(work.value.tree)));
  const fresh = idSource(work.value);
  const changes = layoutOf(work.value).boxes.map((box) => {
    const own = parts.filter((_, index) => before.leaves[index]?.parent === box.id);
    // A part may share its id with a group, or with the box that is about to become one.
    const idOf = ({ id }: Box) => (own.length === 1 ? box.id : used.has(id) ? fresh(id) : id);
    const nodes = own.map((part) => nodeOf({ ...part, id: idOf(part), locked: box.locked }));
    return [box.id, nodes.length > 1 ? nodeOf(box, nodes) : (nodes[0] ?? null)] as const;
  });
  const { tree } = withNodes(work.value, changes);
  commit({ ...work.value, tree: withFolds(tree, () => false), design }, []);
}
