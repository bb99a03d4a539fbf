// Holds the core to its layers, types included: see docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize, resolve } from "node:path";

const source = join(resolve(process.argv[2] ?? "."), "packages/core/src");

/** A folder imports only from itself and from the rows above its own. */
const LAYERS = [
  ["base"],
  ["model", "network"],
  ["ports"],
  ["language", "adapter-kit", "data"],
  ["params", "registry", "reply"],
  ["table"],
  ["call"],
  ["identity", "router", "connection"],
  ["mailbox", "knowledge"],
  ["job"],
  ["dialogue", "monitor", "schedule"],
  ["turn"],
  ["engine"],
  ["index.ts"],
];

const folderOf = (file) => file.split("/")[0];
const rowOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));
const faults = [];

const files = readdirSync(source, { recursive: true }).filter((path) => /(?<!\.test)\.ts$/.test(path));
const texts = new Map(files.map((file) => [file, readFileSync(join(source, file), "utf8")]));
const importsOf = (file) =>
  [...(texts.get(file) ?? "").matchAll(/(?:from |import\(|^import )"(\.[^"]+)"/gm)].map(([, path]) =>
    normalize(join(dirname(file), path)),
  );

for (const file of files) {
  if (rowOf(file) < 0) faults.push(`${file}: ${folderOf(file)} is in no layer`);
  for (const target of importsOf(file)) {
    if (folderOf(target) === folderOf(file) || rowOf(target) < rowOf(file)) continue;
    faults.push(`${file}: ${folderOf(file)} must not import ${target}`);
  }
}

const sound = new Set();
function findCycles(file, path) {
  if (path.includes(file)) faults.push(`an import cycle: ${[...path.slice(path.indexOf(file)), file].join(" → ")}`);
  if (path.includes(file) || sound.has(file)) return;
  for (const target of importsOf(file)) findCycles(target, [...path, file]);
  sound.add(file);
}
for (const file of files) findCycles(file, []);

const declaredIn = new Map();
for (const [file, text] of texts) {
  for (const [, name] of text.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)) {
    if (declaredIn.has(name)) faults.push(`${file}: the type ${name} is also declared in ${declaredIn.get(name)}`);
    else declaredIn.set(name, file);
  }
}

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
console.log(`Checked the layers of ${files.length} files.`);
