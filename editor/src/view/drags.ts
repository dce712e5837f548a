/** What dragging a handle does to the selected boxes. */
import { MathUtils, Quaternion, type Vector3 } from "three";
import { unlockedWithTwins } from "../model/edits";
import {
  AXES,
  type Axis,
  boundsOf,
  carried,
  corners,
  longestSide,
  ownAxis,
  type Pose,
  poseOf,
  resized,
  worldAxis,
} from "../model/pose";
import { boxesOf, idsOf } from "../model/tree";
import { metres, roundStep } from "../model/units";
import { settings } from "../state/settings";
import { selection, shownNodes, symmetry, work } from "../state/store";
import type { Viewport } from "./viewport";

const SNAP_PIXELS = 7;
const SNAP_ANGLE = MathUtils.degToRad(5);
const THINNEST = 0.004; // of the layout's longest side

/** `frame` is the selected box, or one around several. `side` tells a box's low face (-1) from its high one. */
export interface Grip {
  view: Viewport;
  start: PointerEvent;
  frame: Pose;
  axis: Axis;
  side: number;
}

/** The selection's new poses, by id, for a position of the pointer. */
export type Drag = (event: PointerEvent) => Map<string, Pose>;

const snaps = (event: PointerEvent) => settings.snap.value !== event.altKey;
const layoutSize = () => longestSide(boundsOf(boxesOf(shownNodes.value)));

/** Where the pose begins and ends along a direction. */
function span(pose: Pose, direction: Vector3): number[] {
  const along = corners(pose).map((corner) => corner.dot(direction));
  return [Math.min(...along), Math.max(...along)];
}

function facesOfOthers(direction: Vector3): number[] {
  const moving = unlockedWithTwins(work.value, idsOf(selection.value), symmetry.value);
  const others = boxesOf(shownNodes.value).filter(({ id }) => !moving.includes(id));
  // A tilted box offers only an edge, which is no place to stop.
  const isSquare = (pose: Pose) => AXES.some((axis) => Math.abs(ownAxis(pose, axis).dot(direction)) > 1 - 1e-6);
  return others
    .map(poseOf)
    .filter(isSquare)
    .flatMap((pose) => span(pose, direction));
}

/**
 * How far the pointer has travelled along a line. With snapping: the nearest of the `stops` if one is close, or else
 * what makes `measure + gain * travel` a round number in the unit on screen.
 */
function slider(grip: Grip, origin: Vector3, direction: Vector3, stops: number[], measure: number, gain = 1) {
  const along = (event: PointerEvent) => {
    const ray = grip.view.ray(event);
    const cosine = ray.direction.dot(direction);
    const offset = ray.origin.clone().sub(origin);
    return (offset.dot(direction) - cosine * offset.dot(ray.direction)) / Math.max(1 - cosine ** 2, 1e-4);
  };
  const first = along(grip.start);
  const reach = SNAP_PIXELS * grip.view.pixelAt(origin);
  const shownUnit = metres(settings.unit.value) / metres(work.value.unit);
  const step = roundStep(layoutSize() / shownUnit) * shownUnit;
  return (event: PointerEvent) => {
    const travel = along(event) - first;
    if (!snaps(event)) return travel;
    const [stop] = stops.toSorted((a, b) => Math.abs(a - travel) - Math.abs(b - travel));
    if (stop !== undefined && Math.abs(stop - travel) < reach) return stop;
    return (Math.round((measure + gain * travel) / step) * step - measure) / gain;
  };
}

/** Carries the whole selection along with its frame. */
function carrier(frame: Pose): (to: Pose) => Map<string, Pose> {
  const boxes = boxesOf(selection.value);
  return (to) => new Map(boxes.map((box) => [box.id, carried(poseOf(box), frame, to)]));
}

export function moveDrag(grip: Grip): Drag {
  const { frame, axis } = grip;
  const direction = worldAxis(axis);
  const middle = frame.center.dot(direction);
  const stops = facesOfOthers(direction).flatMap((face) => span(frame, direction).map((own) => face - own));
  if (axis === 0) stops.push(symmetry.value.plane - middle);
  const [travel, carry] = [slider(grip, frame.center, direction, stops, middle), carrier(frame)];
  return (event) => carry({ ...frame, center: frame.center.clone().addScaledVector(direction, travel(event)) });
}

export function faceCenter(frame: Pose, axis: Axis, side: number): Vector3 {
  return frame.center.clone().addScaledVector(ownAxis(frame, axis), (side * frame.size.getComponent(axis)) / 2);
}

export function resizeDrag(grip: Grip): Drag {
  const { frame, axis, side } = grip;
  const [id = ""] = idsOf(selection.value);
  const direction = ownAxis(frame, axis).multiplyScalar(side);
  const face = faceCenter(frame, axis, side);
  const length = frame.size.getComponent(axis);
  // A box that is its own mirror image stays so: both its sides move.
  const bothSides = symmetry.value.images.get(id)?.id === id && Math.abs(direction.x) > 0.99;
  const gain = bothSides ? 2 : 1;
  const stops = facesOfOthers(direction).map((other) => other - face.dot(direction));
  const travel = slider(grip, face, direction, stops, length, gain);
  const least = Math.min(THINNEST * layoutSize(), length);
  return (event) => {
    const pose = resized(frame, axis, Math.max(length + gain * travel(event), least), bothSides ? 0 : -side);
    return new Map([[id, pose]]);
  };
}

export function rotateDrag({ view, start, frame, axis }: Grip): Drag {
  const direction = worldAxis(axis);
  const hub = view.toScreen(frame.center);
  const bearing = (event: PointerEvent) => view.pointer(event).sub(hub).angle();
  // The screen's y runs down, so its angles run clockwise.
  const sense = view.towardsCamera(frame.center).dot(direction) > 0 ? -1 : 1;
  const carry = carrier(frame);
  return (event) => {
    const free = sense * (bearing(event) - bearing(start));
    const angle = snaps(event) ? Math.round(free / SNAP_ANGLE) * SNAP_ANGLE : free;
    return carry({ ...frame, rotation: new Quaternion().setFromAxisAngle(direction, angle).multiply(frame.rotation) });
  };
}
