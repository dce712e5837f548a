/** A lit scene with one shape and its boxes. It draws only when asked. */
import type { Mesh as MeshFile } from "@api/mesh_pb";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { metres, roundStep } from "../model/units";
import { type Outline, outlinesOf } from "./outlines";

export const THREE_QUARTERS = new THREE.Vector3(0.95, 0.6, 1.4).normalize();
export const LENS = 28;

const CLAY = new THREE.MeshStandardMaterial({ color: 0xe6d3ba, roughness: 0.62 });
const KEY_LIGHT = new THREE.Vector3(-0.3, 1.5, 0.8).normalize();

export async function loadShape(file: MeshFile): Promise<THREE.Group> {
  const { scene } = await new GLTFLoader().parseAsync(file.data.slice().buffer, "");
  scene.traverse((object) => {
    if (!(object instanceof THREE.Mesh)) return;
    object.material = CLAY;
    object.castShadow = object.receiveShadow = true;
  });
  return scene;
}

/** Lines a round distance apart, which fade away from the middle. */
function gridGeometry(center: THREE.Vector3, radius: number): THREE.BufferGeometry {
  const step = 10 * roundStep(radius * 2.4);
  const count = Math.ceil((2.2 * radius) / step);
  const [x, z] = [Math.round(center.x / step), Math.round(center.z / step)];
  const positions: number[] = [];
  const colors: number[] = [];
  const point = (i: number, j: number) => {
    positions.push((x + i) * step, 0, (z + j) * step);
    colors.push(0.2, 0.22, 0.26, 0.16 * Math.max(0, 1 - Math.hypot(i, j) / count));
  };
  for (let i = -count; i <= count; i++) {
    for (let j = -count; j < count; j++) {
      for (const end of [j, j + 1]) point(i, end);
      for (const end of [j, j + 1]) point(end, i);
    }
  }
  return new THREE.BufferGeometry()
    .setAttribute("position", new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute("color", new THREE.Float32BufferAttribute(colors, 4));
}

/** Everything in the scene is in the layout's unit. */
export class Studio {
  readonly renderer: THREE.WebGLRenderer;
  readonly camera = new THREE.PerspectiveCamera(LENS);
  readonly shape = new THREE.Group();
  readonly grid = new THREE.LineSegments(
    new THREE.BufferGeometry(),
    new THREE.LineBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
  );
  readonly sphere = new THREE.Sphere();
  private readonly scene = new THREE.Scene();
  private readonly boxes = new THREE.Group();
  private readonly key = new THREE.DirectionalLight(0xfff8f0, 1.7);
  private readonly floor = new THREE.Mesh(
    new THREE.PlaneGeometry(1, 1).rotateX(-Math.PI / 2),
    new THREE.ShadowMaterial({ color: 0x1c2230, opacity: 0.16, depthWrite: false }),
  );

  constructor(canvas?: HTMLCanvasElement) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.toneMapping = THREE.NeutralToneMapping;
    Object.assign(this.renderer.shadowMap, { enabled: true, type: THREE.VSMShadowMap, autoUpdate: false });
    Object.assign(this.key.shadow, { radius: 9, blurSamples: 10, bias: -0.002, intensity: 0.85 });
    this.key.castShadow = this.floor.receiveShadow = true;
    // The fill light rides with the camera, so that no side is ever dull.
    const fill = new THREE.DirectionalLight(0xf4f6ff, 0.7);
    fill.position.set(0.3, 0.1, 1);
    this.camera.add(fill, fill.target);
    const sky = new THREE.HemisphereLight(0xffffff, 0xa9a39d, 1.45);
    this.scene.add(sky, this.key, this.key.target, this.camera, this.floor, this.grid, this.shape, this.boxes);
  }

  /** Puts the floor under these bounds, and the light over them. */
  stage(bounds: THREE.Box3): void {
    const { center, radius } = bounds.getBoundingSphere(this.sphere);
    this.floor.position.set(center.x, bounds.min.y - radius / 500, center.z);
    this.floor.scale.setScalar(radius * 4);
    this.grid.position.y = this.floor.position.y;
    this.grid.geometry.dispose();
    this.grid.geometry = gridGeometry(center, radius);
    this.key.target.position.copy(center);
    this.key.position.copy(center).addScaledVector(KEY_LIGHT, 3 * radius);
    const reach = 1.5 * radius;
    const view = { left: -reach, right: reach, top: reach, bottom: -reach, near: reach, far: 4 * reach };
    Object.assign(this.key.shadow.camera, view).updateProjectionMatrix();
    this.key.shadow.normalBias = radius / 100;
    this.renderer.shadowMap.needsUpdate = true;
  }

  setShape(shape: THREE.Group | undefined, unit: string): void {
    this.shape.traverse((object) => object instanceof THREE.Mesh && object.geometry.dispose());
    this.shape.clear().scale.setScalar(1 / metres(unit));
    if (shape) this.shape.add(shape);
    this.renderer.shadowMap.needsUpdate = true;
  }

  setBoxes(outlines: Outline[]): void {
    this.boxes.clear();
    for (const outline of outlines) this.boxes.add(...outlinesOf(outline, this.sphere.radius));
  }

  /** Looks at the staged bounds from a direction. `margin` is the room around them, as a factor. */
  look(direction: THREE.Vector3, lens: number, margin: number): void {
    const { center, radius } = this.sphere;
    const narrowest = Math.tan(THREE.MathUtils.degToRad(lens / 2)) * Math.min(this.camera.aspect, 1);
    this.camera.fov = lens;
    this.camera.position.copy(center).addScaledVector(direction, (margin * radius) / narrowest);
    this.camera.lookAt(center);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.camera.aspect = width / height;
  }

  /** Brings the camera's matrices up to date. */
  focus(): void {
    const { center, radius } = this.sphere;
    const distance = this.camera.position.distanceTo(center);
    this.camera.near = Math.max(distance - 6 * radius, radius / 50);
    this.camera.far = distance + 6 * radius;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  render(): void {
    this.focus();
    this.renderer.render(this.scene, this.camera);
  }
}
