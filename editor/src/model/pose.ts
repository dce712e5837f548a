/** Boxes as geometry. */
import type { Box } from "@api/layout_pb";
import { Box3, Matrix4, Quaternion, Vector3 } from "three";

export type Axis = 0 | 1 | 2;
export const AXES: readonly Axis[] = [0, 1, 2];

export interface Pose {
  center: Vector3;
  size: Vector3;
  rotation: Quaternion;
}

export function poseOf(box: Box): Pose {
  const rotation = box.rotation.length ? new Quaternion().fromArray(box.rotation).normalize() : new Quaternion();
  return { center: new Vector3().fromArray(box.center), size: new Vector3().fromArray(box.size), rotation };
}

/** Rounded just enough that a file shows 0.3 and not 0.30000000000000004. */
const tidy = (values: number[]) => values.map((value) => Number(value.toFixed(10)) + 0);

export function withPose(box: Box, { center, size, rotation }: Pose): Box {
  const turn = tidy(rotation.toArray());
  const upright = turn.slice(0, 3).every((value) => value === 0);
  return { ...box, center: tidy(center.toArray()), size: tidy(size.toArray()), rotation: upright ? [] : turn };
}

export const worldAxis = (axis: Axis) => new Vector3().setComponent(axis, 1);
export const ownAxis = (pose: Pose, axis: Axis) => worldAxis(axis).applyQuaternion(pose.rotation);
export const volume = ({ size }: Pose) => size.x * size.y * size.z;

/** From the cube of side 1 around the origin to the box. */
export const matrixOf = (pose: Pose) => new Matrix4().compose(pose.center, pose.rotation, pose.size);

export function corners(pose: Pose): Vector3[] {
  const matrix = matrixOf(pose);
  const ends = [-0.5, 0.5];
  return ends.flatMap((x) => ends.flatMap((y) => ends.map((z) => new Vector3(x, y, z).applyMatrix4(matrix))));
}

const allCorners = (boxes: Box[]) => boxes.flatMap((box) => corners(poseOf(box)));
export const boundsOf = (boxes: Box[]) => new Box3().setFromPoints(allCorners(boxes));
export const longestSide = (bounds: Box3) => Math.max(...bounds.getSize(new Vector3()));

/** The tightest box of this rotation around the boxes. */
export function around(boxes: Box[], rotation = new Quaternion()): Pose {
  const back = rotation.clone().invert();
  const local = new Box3().setFromPoints(allCorners(boxes).map((corner) => corner.applyQuaternion(back)));
  const center = local.getCenter(new Vector3()).applyQuaternion(rotation);
  return { center, size: local.getSize(new Vector3()), rotation };
}

export const turnBetween = (from: Pose, to: Pose) => to.rotation.clone().multiply(from.rotation.clone().invert());

/** The pose, moved and turned as `from` is to become `to`. */
export function carried(pose: Pose, from: Pose, to: Pose): Pose {
  const turn = turnBetween(from, to);
  const center = pose.center.clone().sub(from.center).applyQuaternion(turn).add(to.center);
  return { center, size: pose.size, rotation: turn.multiply(pose.rotation) };
}

/** With a new length along one axis. `anchor` says what stays put: -1 the low face, 0 the middle, 1 the high face. */
export function resized(pose: Pose, axis: Axis, length: number, anchor: number): Pose {
  const shift = (anchor * (pose.size.getComponent(axis) - length)) / 2;
  const center = pose.center.clone().addScaledVector(ownAxis(pose, axis), shift);
  return { ...pose, center, size: pose.size.clone().setComponent(axis, length) };
}
