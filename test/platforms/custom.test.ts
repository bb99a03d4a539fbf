import { execFile } from "node:child_process";
import { cp, mkdir, readFile, symlink } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { greeter, useProject } from "../cli/support.ts";
import { root } from "../support/project.ts";

const example = join(root, "test/platforms/relay");

/** A project that holds the example, with the built package installed. */
async function withExample(files = {}) {
  const project = await useProject({ files: { "package.json": '{"type": "module"}', ...files } });
  await cp(example, project.dir, { recursive: true });
  await mkdir(join(project.dir, "node_modules"));
  await symlink(root, join(project.dir, "node_modules/skillway"));
  return project;
}

it.each(["relay.js", "contract.js"])("the docs show the example's %s as it is", async (file) => {
  expect(await readFile(join(root, "docs/adapters.md"), "utf8")).toContain(await readFile(join(example, file), "utf8"));
});

it("the example passes the contract", async () => {
  const { dir } = await withExample();
  const { stdout } = await promisify(execFile)(process.execPath, ["--test-reporter=tap", "contract.js"], { cwd: dir });
  expect(stdout).toMatch(/^# pass [1-9]\d$/m);
});

it("`skillway start` serves the example, heeds its DeliveryError, and makes its platform one to pin", async () => {
  const project = await withExample(greeter("1.0.0", "audience: signed-in"));
  const { startRelayEmulator } = createRequire(import.meta.url)(join(project.dir, "emulator.js"));
  const relay = await startRelayEmulator();
  onTestFinished(relay.close);
  const server = await project.start({ env: { ...relay.env, SKILLWAY_ADAPTERS: "relay.js" } });
  await relay.connect(server.url);
  relay.failNext("permanent");
  for (const name of ["Lost", "Grace"]) await relay.say(relay.addPerson({ name: "Ada" }), `!greet name=${name}`);
  await expect.poll(() => relay.messages).toMatchObject([{ text: "Hello Grace, from 1.0.0" }]);
  expect(await project.run(["pin", "greet", "^1", "--platform", "relay"])).toMatchObject({ status: 0 });
});

it.each([
  [
    "export const adapter = {};",
    "own.mjs can't be used. Its default export must be a function that returns an adapter.",
  ],
  ['export default () => { throw new Error("Set RELAY_URL."); };', "own.mjs can't be used. Set RELAY_URL."],
  ['export default () => ({ platform: "slack", capabilities: {}, send() {} });', `platform can't be "slack"`],
])("refuses to start with the adapter %s", async (source, cause) => {
  const project = await useProject({ files: { "own.mjs": source }, env: { SKILLWAY_ADAPTERS: "own.mjs" } });
  const { status, stderr } = await project.run(["start", "--port", "0"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
});
