/** Left-right symmetry: which boxes are twins, and how one follows the other. */
import type { Box } from "@api/layout_pb";
import { Quaternion, Vector3 } from "three";
import { AXES, boundsOf, corners, longestSide, ownAxis, type Pose, poseOf, turnBetween } from "./pose";

const SLACK = 0.004; // of the layout's longest side: nobody draws twins exactly

const flipped = (vector: Vector3) => new Vector3(-vector.x, vector.y, vector.z);
const flippedTurn = (turn: Quaternion) => new Quaternion(turn.x, -turn.y, -turn.z, turn.w);

export interface Symmetry {
  /** The mirror's x. */
  plane: number;
  /** Each box's mirror image by id: its twin, or itself if it is centred. */
  images: ReadonlyMap<string, Box>;
}

export const NO_SYMMETRY: Symmetry = { plane: 0, images: new Map() };

export function reflected(pose: Pose, plane: number): Pose {
  const center = pose.center.clone().setX(2 * plane - pose.center.x);
  return { center, size: pose.size, rotation: flippedTurn(pose.rotation) };
}

function imagesIn(boxes: Box[], plane: number, slack: number): Symmetry {
  const images = new Map<string, Box>();
  const candidates = boxes.map((box) => ({ box, points: corners(poseOf(box)) }));
  for (const box of boxes) {
    const wanted = corners(reflected(poseOf(box), plane));
    const matches = candidates.filter(({ points }) => wanted.every((a) => points.some((b) => a.distanceTo(b) < slack)));
    const image = matches.find((match) => match.box === box) ?? matches[0];
    if (image) images.set(box.id, image.box);
  }
  return { plane, images };
}

export function findSymmetry(boxes: Box[]): Symmetry {
  if (!boxes.length) return NO_SYMMETRY;
  const bounds = boundsOf(boxes);
  const slack = SLACK * longestSide(bounds);
  // One lopsided box shifts the middle of the bounds, while the others still pair up about x = 0.
  const middle = imagesIn(boxes, bounds.getCenter(new Vector3()).x, slack);
  const origin = imagesIn(boxes, 0, slack);
  return origin.images.size > middle.images.size ? origin : middle;
}

export function twinOf({ images }: Symmetry, id: string): Box | undefined {
  const image = images.get(id);
  return image?.id === id ? undefined : image;
}

/** The twin after the mirror image of a change. It keeps its own axes, which its parts are tied to. */
export function following(twin: Pose, before: Pose, after: Pose): Pose {
  const growth = AXES.map((own) => {
    const alignment = AXES.map((axis) => Math.abs(flipped(ownAxis(before, axis)).dot(ownAxis(twin, own))));
    const axis = alignment.indexOf(Math.max(...alignment));
    return after.size.getComponent(axis) / before.size.getComponent(axis);
  });
  return {
    center: flipped(after.center.clone().sub(before.center)).add(twin.center),
    size: new Vector3().fromArray(growth).multiply(twin.size),
    rotation: flippedTurn(turnBetween(before, after)).multiply(twin.rotation),
  };
}
