/** One state of the user's work. It is never changed in place, so undo is a list of these. */
import type { Design } from "@api/design_pb";
import { type Layout, LayoutSchema } from "@api/layout_pb";
import type { Mesh } from "@api/mesh_pb";
import { create, equals } from "@bufbuild/protobuf";
import { allNodes, boxesOf, idsOf, nodeOf, tips, type Tree } from "./tree";

export interface Work {
  readonly name: string;
  readonly category: string;
  readonly unit: string;
  readonly tree: Tree;
  /** For whatever is drawn next. */
  readonly seed: number;
  /** Boxes whose parts are yet to be drawn again. */
  readonly redraw: readonly string[];
  /** The last design, which the next call edits. It lags behind the tree until that call returns. */
  readonly design?: Design;
  /** The last mesh, and the layout that it was made for. */
  readonly shape?: { mesh: Mesh; layout: Layout };
}

export const NO_WORK: Work = { name: "", category: "", unit: "", tree: [], seed: 0, redraw: [] };

export function layoutOf({ category, unit, tree }: Work, nodes: Tree = tips(tree)): Layout {
  return create(LayoutSchema, { category, unit, boxes: boxesOf(nodes) });
}

/** The mesh, if it is up to date. */
export function meshOf(work: Work): Mesh | undefined {
  const { shape, redraw } = work;
  return shape && !redraw.length && equals(LayoutSchema, shape.layout, layoutOf(work)) ? shape.mesh : undefined;
}

/** Whether one call would give the shape of both. */
export function sameShape(a: Work, b: Work): boolean {
  const sameDraw = a.design === b.design && a.seed === b.seed && a.redraw === b.redraw;
  return sameDraw && equals(LayoutSchema, layoutOf(a), layoutOf(b));
}

/** Hands out unused ids. The server matches parts by id, so the design's count as used too. */
export function idSource({ tree, design }: Work): (wanted: string) => string {
  const earlier = design?.leaves.flatMap((leaf) => [leaf.parent, leaf.box?.id]) ?? [];
  const taken = new Set([...idsOf(allNodes(tree)), ...earlier]);
  return (wanted) => {
    const stem = [...wanted.replace(/\.\d+$/, "")].slice(0, 100).join("");
    let id = wanted;
    for (let number = 1; taken.has(id); number++) id = `${stem}.${number}`;
    taken.add(id);
    return id;
  };
}

export function workFrom({ category, unit, boxes }: Layout, name: string): Work {
  const fresh = idSource({ ...NO_WORK, tree: boxes.map((box) => nodeOf(box)) });
  const tree = boxes.map((box, index) => nodeOf({ ...box, id: box.id || fresh(`box-${index + 1}`) }));
  return { ...NO_WORK, name, category, unit, tree };
}
