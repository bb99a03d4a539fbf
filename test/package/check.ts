// `npm run check:package [-- git]`: installs the package into an empty folder with plain npm, from a tarball or from
// the repository's git URL, and uses it there. It needs the npm registry, which is why it is no part of `npm test`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { handbookIn } from "../knowledge/documents.ts";
import { root } from "../support/project.ts";

const dir = mkdtempSync(join(tmpdir(), "skillway-package-"));
const skillway = join(dir, "node_modules/.bin/skillway");
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: dir, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function install(): void {
  const source =
    process.argv[2] === "git"
      ? `git+${pathToFileURL(root)}`
      : run("npm", "pack", "--silent", "--ignore-scripts", root).trim();
  writeFileSync(join(dir, "package.json"), '{ "type": "module" }');
  run("npm", "install", "--no-audit", "--no-fund", source, "@types/node@20");
}

async function serve(): Promise<void> {
  run(skillway, "init");
  run(skillway, "new", "working-days", "--template", "python");
  mkdirSync(join(dir, "policies"));
  for (const [file, bytes] of Object.entries(await handbookIn("policies"))) writeFileSync(join(dir, file), bytes);
  run(skillway, "new", "handbook", "--documents", "policies");
  const env = { ...process.env, SKILLWAY_API_KEY: "key" };
  const server = spawn(skillway, ["start", "--port", "0"], { cwd: dir, env });
  let log = "";
  server.stderr.on("data", (text) => {
    log += text;
  });
  const ended = once(server, "exit");
  try {
    const [origin] = String(await Promise.race([once(server.stdout, "data"), ended])).match(/http:\S+/) ?? [];
    assert.ok(origin, log);
    for (const path of ["/", "/admin", "/widget", "/widget.js", "/openapi.json"]) {
      assert.equal((await fetch(origin + path)).status, 200, path);
    }
    const say = async (text: string) => {
      const body = JSON.stringify({ conversation: text, text, caller: { id: 1 } });
      const headers = { authorization: "Bearer key" };
      return (await fetch(`${origin}/v1/turns`, { method: "POST", headers, body })).text();
    };
    assert.match(await say("say hello to Madrid"), /Good morning, Madrid/);
    assert.match(await say("how many working days are there next week?"), /5 working days/);
    assert.match(await say("how many unused days can I carry over?"), /leave\.pdf › Carry-over, page 2/);
    assert.match(await say("when is the annual bonus paid?"), /pay\.docx › Bonus/);
    assert.doesNotMatch(log, /keywords alone|was left out/);
  } finally {
    server.kill();
    await ended;
  }
}

function embed(): void {
  cpSync(join(root, "test/package/embedding.ts"), join(dir, "embedding.ts"));
  const flags = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
  run(join(root, "node_modules/.bin/tsc"), ...flags, "embedding.ts");
  assert.match(run(process.execPath, "embedding.js"), /Good morning, Lima/);
}

try {
  for (const step of [install, serve, embed]) await step();
  console.log(`The installed package works on Node ${process.version}.`);
} finally {
  rmSync(dir, { recursive: true, force: true });
}
