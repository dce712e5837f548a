// Writes the bundle that `boxsplitgen serve` serves. With --check, fails if what is there differs.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const OUT = "../services/boxsplitgen_services/static";

/** A package's licence file, or else the notice at the head of its code. */
function licenceText(folder, sources) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(folder, file), "utf8");
  const heads = sources.map((source) => readFileSync(source, "utf8").match(/^(\/\/.*\n)+/)?.[0] ?? "");
  return [...new Set(heads.filter((head) => head.includes("Copyright")))].join("\n").replace(/^\/\/ ?/gm, "");
}

function notices(inputs) {
  const folderOf = (input) => input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
  const sections = [...new Set(inputs.map(folderOf).filter(Boolean))].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const sources = inputs.filter((input) => folderOf(input) === folder).sort();
    return `${name} ${version} (${license})\n\n${licenceText(folder, sources).trim()}\n`;
  });
  const apache = `The Apache License, as named above\n${readFileSync("../LICENSE", "utf8")}`;
  return ["The editor includes this software.\n", ...sections, apache].join(`\n${"=".repeat(80)}\n`);
}

const { outputFiles, metafile } = await build({
  entryPoints: { editor: "src/main.tsx", style: "src/styles/index.css", index: "src/index.html", icon: "src/icon.svg" },
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  assetNames: "[name]",
  banner: { js: "/* Third-party licences: licenses.txt */" },
  legalComments: "none",
  outdir: OUT,
  format: "esm",
  target: ["chrome120", "firefox121", "safari17.4"],
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
});
const files = new Map(outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]));
files.set("licenses.txt", Buffer.from(notices(Object.keys(metafile.inputs))));

if (process.argv.includes("--check")) {
  const present = readdirSync(OUT);
  const isCurrent = (name) => files.get(name)?.equals(readFileSync(join(OUT, name)));
  if (present.length !== files.size || !present.every(isCurrent)) {
    console.error("The editor's bundle is out of date; run `make editor`.");
    process.exit(1);
  }
} else {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT);
  for (const [name, contents] of files) writeFileSync(join(OUT, name), contents);
}
