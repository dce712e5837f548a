/** Small pictures for the strip of variations. */
import { boundsOf } from "../model/pose";
import { boxesOf, visible } from "../model/tree";
import { meshOf, type Work } from "../model/work";
import { LENS, loadShape, Studio, THREE_QUARTERS } from "./studio";

let studio: Studio | undefined;

/** A data URL of the work's shape; with `fresh` ids, of its boxes with those picked out. */
export async function picture(work: Work, fresh?: string[]): Promise<string> {
  const mesh = fresh ? undefined : meshOf(work);
  const shape = mesh && (await loadShape(mesh));
  const boxes = boxesOf(visible(work.tree));
  if (!studio) {
    studio = new Studio();
    studio.resize(144, 108, 2);
    studio.grid.visible = false;
  }
  studio.stage(boundsOf(boxes));
  studio.setShape(shape, work.unit);
  studio.setBoxes(fresh ? boxes.map((box) => ({ box, look: fresh.includes(box.id) ? "fresh" : "context" })) : []);
  studio.look(THREE_QUARTERS, LENS, 1.08);
  studio.render();
  return studio.renderer.domElement.toDataURL();
}
