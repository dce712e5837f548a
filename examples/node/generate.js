// A chair from the protos alone. Usage: npm ci && node generate.js [HOST:PORT]
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import grpc from "@grpc/grpc-js";
import protoLoader from "@grpc/proto-loader";

const includeDirs = [fileURLToPath(new URL("../../protos", import.meta.url))];
const definition = protoLoader.loadSync("boxsplitgen/v1/shape_service.proto", { includeDirs });
const { ShapeService } = grpc.loadPackageDefinition(definition).boxsplitgen.v1;
const client = new ShapeService(process.argv[2] ?? "localhost:50051", grpc.credentials.createInsecure());
const metadata = new grpc.Metadata();
if (process.env.BOXSPLITGEN_API_KEY) metadata.set("authorization", `Bearer ${process.env.BOXSPLITGEN_API_KEY}`);

// The stream keeps every message under gRPC's default limit: a file is its chunks, then its mesh.data.
const layout = { category: "chair", boxes: [{ center: [0, 0.45, 0], size: [0.5, 0.9, 0.52] }] };
const chunks = [];
for await (const { chunk, sample } of client.streamGenerateShape({ request: { layout, seed: 0 } }, metadata)) {
  chunks.push(chunk ?? sample.mesh.data);
  if (sample) console.log(`${sample.mesh.faceCount} faces, watertight: ${sample.mesh.checks.watertight}`);
}
writeFileSync("chair.glb", Buffer.concat(chunks));
client.close();
