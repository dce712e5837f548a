/** The tree of boxes. Its tips are the layout; a folded group stands in for them on screen. */
import type { Box } from "@api/layout_pb";
import { around, poseOf, volume, withPose } from "./pose";

export interface BoxNode {
  readonly box: Box;
  readonly children: Tree;
  readonly folded: boolean;
}
export type Tree = readonly BoxNode[];

export const nodeOf = (box: Box, children: Tree = []): BoxNode => ({ box, children, folded: false });
export const isGroup = (node: BoxNode) => node.children.length > 0;
export const isOpen = (node: BoxNode) => isGroup(node) && !node.folded;
export const boxesOf = (nodes: Tree) => nodes.map((node) => node.box);
export const idsOf = (nodes: Tree) => nodes.map((node) => node.box.id);

export const allNodes = (tree: Tree): BoxNode[] => tree.flatMap((node) => [node, ...allNodes(node.children)]);
export const tips = (tree: Tree) => allNodes(tree).filter((node) => !isGroup(node));
export const visible = (tree: Tree): BoxNode[] => tree.flatMap((n) => (isOpen(n) ? visible(n.children) : [n]));
export const isLocked = (node: BoxNode) => tips([node]).some((tip) => tip.box.locked);

export function findNode(tree: Tree, id: string): BoxNode {
  const node = allNodes(tree).find(({ box }) => box.id === id);
  if (!node) throw new Error("that box is no longer there");
  return node;
}

/** With some nodes replaced, or removed by `null`. Groups around them are refitted, and go if they hold only one. */
export function replaced(tree: Tree, changes: ReadonlyMap<string, BoxNode | null>): Tree {
  return tree.flatMap((node) => {
    const change = changes.get(node.box.id);
    if (change !== undefined) return change ? [change] : [];
    const children = replaced(node.children, changes);
    if (children.length === node.children.length && children.every((c, i) => c === node.children[i])) return [node];
    if (children.length < 2) return children;
    return [{ ...node, children, box: withPose(node.box, around(boxesOf(children), poseOf(node.box).rotation)) }];
  });
}

export function mapBoxes(node: BoxNode, change: (box: Box) => Box): BoxNode {
  return { ...node, box: change(node.box), children: node.children.map((child) => mapBoxes(child, change)) };
}

export function withFolds(tree: Tree, isFolded: (node: BoxNode) => boolean): Tree {
  return tree.map((node) => ({ ...node, folded: isFolded(node), children: withFolds(node.children, isFolded) }));
}

/** The groups from coarse to fine: always the largest one that can open next. */
export function openingOrder(tree: Tree): BoxNode[] {
  const order: BoxNode[] = [];
  const waiting = tree.filter(isGroup);
  for (;;) {
    const next = waiting.sort((a, b) => volume(poseOf(a.box)) - volume(poseOf(b.box))).pop();
    if (!next) return order;
    order.push(next);
    waiting.push(...next.children.filter(isGroup));
  }
}

/** How many groups are open on screen. */
export function levelOf(tree: Tree): number {
  return tree.filter(isOpen).reduce((count, node) => count + 1 + levelOf(node.children), 0);
}

export function atLevel(tree: Tree, level: number): Tree {
  const closed = new Set(openingOrder(tree).slice(level));
  return withFolds(tree, (node) => closed.has(node));
}
