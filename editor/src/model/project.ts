/** The work as JSON, for project files and for the browser's storage. */
import { DesignSchema } from "@api/design_pb";
import { BoxSchema } from "@api/layout_pb";
import { fromJson, type JsonObject, type JsonValue, toJson } from "@bufbuild/protobuf";
import { allNodes, type BoxNode, idsOf } from "./tree";
import type { Work } from "./work";

const VERSION = 1;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function nodeToJson({ box, folded, children }: BoxNode): JsonObject {
  return { box: toJson(BoxSchema, box), folded, children: children.map(nodeToJson) };
}

export function formatProject({ name, category, unit, seed, redraw, tree, design }: Work): string {
  const parts = { tree: tree.map(nodeToJson), design: design && toJson(DesignSchema, design) };
  return JSON.stringify({ projectVersion: VERSION, name, category, unit, seed, redraw, ...parts });
}

function check(condition: unknown): asserts condition {
  if (!condition) throw new Error("the project is damaged");
}

function nodeFromJson(json: JsonValue): BoxNode {
  check(isObject(json) && isObject(json.box) && Array.isArray(json.children));
  const box = fromJson(BoxSchema, json.box);
  check(box.id && box.center.length === 3 && box.size.length === 3 && [0, 4].includes(box.rotation.length));
  check([...box.center, ...box.size, ...box.rotation].every(Number.isFinite) && Math.min(...box.size) > 0);
  return { box, folded: json.folded === true, children: json.children.map(nodeFromJson) };
}

export function parseProject(json: unknown): Work {
  check(isObject(json));
  const { projectVersion, name, category, unit, seed, redraw, tree, design } = json;
  if (projectVersion !== VERSION) throw new Error("the project is from another version of the editor");
  check(typeof name === "string" && typeof category === "string" && typeof unit === "string");
  check(typeof seed === "number" && Array.isArray(redraw) && Array.isArray(tree) && tree.length);
  const nodes = tree.map(nodeFromJson);
  const ids = idsOf(allNodes(nodes));
  check(new Set(ids).size === ids.length);
  const parts = { tree: nodes, design: design ? fromJson(DesignSchema, design) : undefined };
  return { name, category, unit, seed: seed >>> 0, redraw: redraw.map(String), ...parts };
}
