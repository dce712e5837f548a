/** How a box is drawn. */
import type { Box } from "@api/layout_pb";
import { BoxGeometry, Color, EdgesGeometry, Mesh, MeshBasicMaterial, type Object3D } from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { poseOf } from "../model/pose";

const CUBE = new BoxGeometry();
const EDGES = new LineSegmentsGeometry().fromEdgesGeometry(new EdgesGeometry(CUBE));
const BLUE = 0x2f62e8;

/** `fill` and `hidden` are the opacity of the faces, and of the edges that the shape hides. */
function look(color: number, linewidth: number, opacity: number, fill = 0, hidden = 0) {
  const shared = { color, transparent: true, depthWrite: false, toneMapped: false };
  // A pale tint: a dark one would turn the clay grey.
  const tint = new Color(color).lerp(new Color(0xffffff), 0.45);
  return {
    edges: new LineMaterial({ ...shared, linewidth, opacity }),
    hidden: hidden ? new LineMaterial({ ...shared, linewidth: 1, opacity: hidden, depthTest: false }) : undefined,
    faces: fill ? new MeshBasicMaterial({ ...shared, color: tint, opacity: fill }) : undefined,
  };
}

const LOOKS = {
  plain: look(0x3d4a66, 1.25, 0.6),
  locked: look(0x22262e, 1.25, 0.7, 0.25),
  suggested: look(0xe08a0b, 1.75, 1, 0.07, 0.25),
  hovered: look(BLUE, 1.5, 0.8, 0.08, 0.15),
  twin: look(BLUE, 1.25, 0.7, 0.08),
  selected: look(BLUE, 2, 1, 0.14, 0.3),
  context: look(0x4b5568, 1, 0.55, 0.12),
  fresh: look(BLUE, 1.5, 1, 0.35),
};

export interface Outline {
  box: Box;
  look: keyof typeof LOOKS;
}

export function outlinesOf({ box, look }: Outline, sceneRadius: number): Object3D[] {
  const { edges, hidden, faces } = LOOKS[look];
  const { center, size, rotation } = poseOf(box);
  const objects = [faces && new Mesh(CUBE, faces), ...[hidden, edges].map((m) => m && new LineSegments2(EDGES, m))];
  return objects
    .filter((object) => object !== undefined)
    .map((object) => {
      object.position.copy(center);
      object.quaternion.copy(rotation);
      // A hair larger, since a part's flat faces lie exactly in its box's.
      object.scale.copy(size).addScalar(sceneRadius / 100);
      object.renderOrder = Object.keys(LOOKS).indexOf(look) + 1;
      return object;
    });
}
