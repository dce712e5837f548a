// Prints, as JSON, the errors and warnings that Khronos' validator finds in the given GLB files.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

const found = [];
for (const path of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path)));
  found.push(...issues.messages.filter((issue) => issue.severity <= 1).map((issue) => `${path}: ${issue.message}`));
}
console.log(JSON.stringify(found));
