/** The main view: it follows the state, orbits, and tells what is under the pointer. */
import { computed, effect, signal } from "@preact/signals";
import { Box3, MathUtils, type Ray, Raycaster, Sphere, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { twinOf } from "../model/mirror";
import { boundsOf, matrixOf, poseOf, volume } from "../model/pose";
import { type BoxNode, boxesOf, idsOf, isLocked, tips } from "../model/tree";
import { settings } from "../state/settings";
import { shownMesh } from "../state/shape";
import { hoveredId, selection, shownNodes, symmetry, work } from "../state/store";
import { suggestions } from "../state/suggestions";
import { report } from "../state/tasks";
import type { Outline } from "./outlines";
import { LENS, loadShape, Studio, THREE_QUARTERS } from "./studio";

const FLAT_LENS = 1; // so long that straight-on views have no perspective to speak of
const MARGIN = 1.25;
const UNIT_CUBE = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
const DIRECTIONS = {
  perspective: THREE_QUARTERS,
  front: new Vector3(0, 0, 1),
  side: new Vector3(1, 0, 0),
  top: new Vector3(0, 1, 1e-4).normalize(),
};
export type ViewName = keyof typeof DIRECTIONS;

export const viewport = signal<Viewport>();

function lookOf(node: BoxNode): Outline["look"] {
  const picked = idsOf(selection.value);
  if (picked.includes(node.box.id)) return "selected";
  if (picked.some((id) => twinOf(symmetry.value, id)?.id === node.box.id)) return "twin";
  if (hoveredId.value === node.box.id) return "hovered";
  if (!picked.length && suggestions.value[0]?.id === node.box.id) return "suggested";
  return isLocked(node) ? "locked" : "plain";
}

export class Viewport {
  /** Counts the camera's moves, for what is drawn over the canvas. */
  readonly moves = signal(0);
  readonly view = signal<ViewName>("perspective");
  private readonly painted = signal(shownMesh.peek());
  /** Whether the canvas shows the newest mesh. */
  readonly isCurrent = computed(() => this.painted.value === shownMesh.value);
  private readonly studio: Studio;
  private readonly controls: OrbitControls;
  private readonly framed = new Sphere(new Vector3(), 0);
  private readonly size = new Vector2(1, 1);
  private loaded = shownMesh.peek();
  private frame = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.studio = new Studio(canvas);
    this.controls = new OrbitControls(this.studio.camera, canvas);
    this.controls.addEventListener("change", () => this.cameraMoved());
    canvas.addEventListener("webglcontextrestored", () => this.restage());
    new ResizeObserver(() => this.fitCanvas()).observe(canvas);
    this.fitCanvas();

    const extent = computed(() => JSON.stringify(this.bounds()));
    effect(() => void (extent.value && this.restage()));
    effect(() => void this.showShape().catch((error: unknown) => report("Could not show the shape", error)));
    effect(() => {
      const nodes = settings.boxes.value ? shownNodes.value : selection.value;
      if (extent.value) this.studio.setBoxes(nodes.map((node) => ({ box: node.box, look: lookOf(node) })));
      this.invalidate();
    });
  }

  private bounds(): Box3 {
    return boundsOf(boxesOf(tips(work.value.tree)));
  }

  private restage(): void {
    const bounds = this.bounds();
    if (bounds.isEmpty()) return;
    this.studio.stage(bounds);
    // The camera holds still through edits, and moves only for something of another size or place.
    const { center, radius } = this.studio.sphere;
    const drift = Math.abs(radius - this.framed.radius) + center.distanceTo(this.framed.center);
    if (drift > 0.25 * radius) this.look(this.view.peek());
    this.invalidate();
  }

  private async showShape(): Promise<void> {
    const mesh = shownMesh.value;
    const shape = mesh && (await loadShape(mesh));
    if (mesh !== shownMesh.peek()) return;
    this.studio.setShape(shape, work.peek().unit);
    this.loaded = mesh;
    this.invalidate();
  }

  private fitCanvas(): void {
    this.size.set(this.canvas.clientWidth || 1, this.canvas.clientHeight || 1);
    this.studio.resize(this.size.x, this.size.y, Math.min(devicePixelRatio, 2));
    this.cameraMoved();
  }

  private cameraMoved(): void {
    const { camera } = this.studio;
    const offset = camera.position.clone().sub(this.controls.target);
    if (camera.fov === FLAT_LENS && offset.angleTo(DIRECTIONS[this.view.peek()]) > 0.01) {
      camera.position.copy(this.controls.target).addScaledVector(offset, FLAT_LENS / LENS);
      camera.fov = LENS;
      this.view.value = "perspective";
    }
    this.studio.focus();
    this.moves.value = this.moves.peek() + 1;
    this.invalidate();
  }

  private invalidate(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (work.peek().tree.length) this.studio.render();
      this.painted.value = this.loaded;
    });
  }

  look(view: ViewName): void {
    this.view.value = view;
    this.framed.copy(this.studio.sphere);
    this.controls.target.copy(this.framed.center);
    this.studio.look(DIRECTIONS[view], view === "perspective" ? LENS : FLAT_LENS, MARGIN);
    this.controls.update();
    this.cameraMoved();
  }

  /** In CSS pixels from the canvas's corner. */
  toScreen(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.studio.camera);
    return new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.size);
  }

  pointer(event: MouseEvent): Vector2 {
    const { left, top } = this.canvas.getBoundingClientRect();
    return new Vector2(event.clientX - left, event.clientY - top);
  }

  /** The length that one pixel covers at a point. */
  pixelAt(point: Vector3): number {
    const { position, fov } = this.studio.camera;
    return (2 * Math.tan(MathUtils.degToRad(fov / 2)) * position.distanceTo(point)) / this.size.y;
  }

  towardsCamera(point: Vector3): Vector3 {
    return this.studio.camera.position.clone().sub(point).normalize();
  }

  private raycaster(event: MouseEvent): Raycaster {
    const { x, y } = this.pointer(event).divide(this.size);
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2(2 * x - 1, 1 - 2 * y), this.studio.camera);
    return raycaster;
  }

  ray(event: MouseEvent): Ray {
    return this.raycaster(event).ray;
  }

  /** The smallest box around the surface under the pointer; off the shape, the nearest box. */
  boxAt(event: MouseEvent): string | undefined {
    const raycaster = this.raycaster(event);
    const surface = raycaster.intersectObject(this.studio.shape)[0]?.point;
    const hits = shownNodes.value.flatMap(({ box }) => {
      const pose = poseOf(box);
      pose.size.addScalar(this.studio.sphere.radius / 50);
      const [toWorld, toBox] = [matrixOf(pose), matrixOf(pose).invert()];
      const entry = raycaster.ray.clone().applyMatrix4(toBox).intersectBox(UNIT_CUBE, new Vector3());
      if (!entry) return [];
      const holdsSurface = surface && UNIT_CUBE.containsPoint(surface.clone().applyMatrix4(toBox));
      const distance = entry.applyMatrix4(toWorld).distanceTo(raycaster.ray.origin);
      // Negative, so that any box around the surface comes before every other.
      return [{ id: box.id, rank: holdsSurface ? -1 / volume(pose) : distance }];
    });
    return hits.sort((a, b) => a.rank - b.rank)[0]?.id;
  }
}
