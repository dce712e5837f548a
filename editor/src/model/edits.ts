/** Changes to the work that need no server. */
import type { Design } from "@api/design_pb";
import { type Box, BoxSchema } from "@api/layout_pb";
import { equals } from "@bufbuild/protobuf";
import { following, reflected, type Symmetry, twinOf } from "./mirror";
import { carried, type Pose, poseOf, withPose } from "./pose";
import {
  type BoxNode,
  boxesOf,
  findNode,
  idsOf,
  isGroup,
  isLocked,
  mapBoxes,
  nodeOf,
  replaced,
  tips,
  type Tree,
} from "./tree";
import { idSource, type Work } from "./work";

export function withNodes(work: Work, changes: Iterable<readonly [string, BoxNode | null]>): Work {
  return { ...work, tree: replaced(work.tree, new Map(changes)) };
}

/** The design with the members' parts handed to one box. If it lags behind them, that box is left to be drawn. */
function regrouped(design: Design | undefined, members: Box[], box: Box): Design | undefined {
  if (!design?.layout) return design;
  const earlier = design.layout.boxes;
  if (!members.every((member) => earlier.some((other) => equals(BoxSchema, member, other)))) return design;
  const ids = new Set(members.map(({ id }) => id));
  return {
    ...design,
    layout: { ...design.layout, boxes: [...earlier.filter(({ id }) => !ids.has(id)), box] },
    leaves: design.leaves.map((leaf) => (ids.has(leaf.parent) ? { ...leaf, parent: box.id } : leaf)),
  };
}

/** The nodes as one plain box, which keeps their parts. */
export function merged(work: Work, nodes: Tree, box: Box): Work {
  const changes = idsOf(nodes).map((id, index) => [id, index ? null : nodeOf(box)] as const);
  return { ...withNodes(work, changes), design: regrouped(work.design, boxesOf(tips(nodes)), box) };
}

function flattened(work: Work, node: BoxNode): Work {
  return isGroup(node) ? merged(work, [node], { ...node.box, locked: false, singlePart: false }) : work;
}

function placed(work: Work, id: string, pose: Pose): Work {
  const node = findNode(work.tree, id);
  const before = poseOf(node.box);
  if (pose.size.distanceTo(before.size) < 1e-9 * before.size.length()) {
    return withNodes(work, [[id, mapBoxes(node, (box) => withPose(box, carried(poseOf(box), before, pose)))]]);
  }
  // As one box, a group is resized by the server, which keeps the thickness of its legs and boards.
  const flat = flattened(work, node);
  return withNodes(flat, [[id, nodeOf(withPose(findNode(flat.tree, id).box, pose))]]);
}

/** The ids with their twins', leaving out what is locked. */
export function unlockedWithTwins(work: Work, ids: readonly string[], symmetry: Symmetry): string[] {
  const free = (id: string) => !isLocked(findNode(work.tree, id));
  return [...new Set(ids.filter(free).flatMap((id) => [id, twinOf(symmetry, id)?.id ?? id]))].filter(free);
}

const freeTwin = (work: Work, id: string, symmetry: Symmetry) =>
  unlockedWithTwins(work, [id], symmetry).length > 1 ? twinOf(symmetry, id) : undefined;

/** With boxes in new poses, and their twins following. */
export function reposed(work: Work, poses: ReadonlyMap<string, Pose>, symmetry: Symmetry): Work {
  let result = work;
  for (const [id, pose] of poses) {
    result = placed(result, id, pose);
    const twin = freeTwin(work, id, symmetry);
    if (!twin || poses.has(twin.id)) continue;
    result = placed(result, twin.id, following(poseOf(twin), poseOf(findNode(work.tree, id).box), pose));
  }
  return result;
}

/** With a box split into these children, and its twin into their mirror images. */
export function withSplit(work: Work, parent: Box, children: Box[], symmetry: Symmetry): Work {
  const fresh = idSource(work);
  const group = (box: Box, members: Box[]) => {
    const nodes = members.map((member) => nodeOf({ ...member, id: fresh(box.id) }));
    return [box.id, nodeOf(box, nodes)] as const;
  };
  const groups = [group(parent, children)];
  const twin = freeTwin(work, parent.id, symmetry);
  if (twin && !isGroup(findNode(work.tree, twin.id))) {
    const images = children.map((child) => withPose(child, reflected(poseOf(child), symmetry.plane)));
    groups.push(group(twin, images));
  }
  return withNodes(work, groups);
}

/** With these boxes marked to be drawn again. A folded group is drawn as one box, and so varies more. */
export function redrawn(work: Work, ids: string[], seed: number): Work {
  const flat = ids.reduce((result, id) => flattened(result, findNode(result.tree, id)), work);
  return { ...flat, seed, redraw: [...work.redraw, ...ids] };
}
