/** Files for the user to keep. */
import { DesignSchema } from "@api/design_pb";
import { LayoutSchema } from "@api/layout_pb";
import { Format, type MeshOptionsSchema } from "@api/mesh_pb";
import { type MessageInitShape, toJsonString } from "@bufbuild/protobuf";
import { api } from "../api";
import { formatProject } from "../model/project";
import { layoutOf } from "../model/work";
import { currentDesign, shapeSettled } from "../state/shape";
import { work } from "../state/store";

/** The work's name, with nothing that a file system or a shell would read as more than a name. */
function fileStem(): string {
  const words = work.value.name.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [work.value.category];
  return [...words.join("-")].slice(0, 60).join("");
}

function saveFile(ending: string, contents: string | Uint8Array): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents.slice()], { type: "application/octet-stream" }));
  link.download = `${fileStem()}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Needs no server, so work can be saved whatever has gone wrong. */
export async function saveProject(): Promise<void> {
  await shapeSettled();
  saveFile("project.json", formatProject(work.value));
}

export function saveLayout(): void {
  saveFile("layout.json", toJsonString(LayoutSchema, layoutOf(work.value), { prettySpaces: 2 }));
}

export async function saveDesign(): Promise<void> {
  saveFile("design.json", toJsonString(DesignSchema, await currentDesign()));
}

export async function saveMesh(options: MessageInitShape<typeof MeshOptionsSchema>): Promise<void> {
  const { mesh } = await api.extractMesh({ design: await currentDesign(), options });
  if (!mesh) throw new Error("the server sent no mesh");
  saveFile(Format[mesh.format].replace("FORMAT_", "").toLowerCase(), mesh.data);
}
