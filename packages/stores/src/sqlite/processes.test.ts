import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { silentLogger, systemClock } from "@skillway/core";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { openSqliteStore } from "./store.ts";

const run = promisify(execFile);
const PROCESSES = 4;

/** Each process opens the same new files at the same moments, then races the others in the last. */
const PROGRAM = `
  import { once } from "node:events";
  import { silentLogger, systemClock } from "@skillway/core";
  import { commit, fragment } from "../contract/samples.ts";
  import { openSqliteStore } from "./store.ts";

  const [role, folder] = process.argv.slice(2);
  const open = (name) => openSqliteStore({ path: folder + "/" + name, clock: systemClock, logger: silentLogger });

  async function race() {
    console.log("ready");
    await once(process.stdin.resume(), "end");
    for (let file = 0; file < 20; file++) await (await open(file + ".db")).close();
    const store = await open("store.db");
    for (let message = 0; message < 100; message++) {
      await store.sessions.append("web:a:b", fragment(String(message)));
      while (!(await store.sessions.commit("web:c:d", commit((await store.sessions.load("web:c:d")).revision))));
    }
    await store.close();
  }

  async function fill() {
    const store = await open("store.db");
    let stored = 0;
    try {
      for (;; stored++) await store.sessions.append("web:a:b", fragment(String(stored)));
    } catch ({ code, message }) {
      console.log(JSON.stringify({ stored, code, message }));
    }
    await store.close();
  }

  ({ race, fill })[role]();
`;

// Inside the package, so that the program finds libsql.
const cache = join(import.meta.dirname, "../../node_modules/.cache");
let program;

beforeAll(() => {
  mkdirSync(cache, { recursive: true });
  program = join(mkdtempSync(join(cache, "program-")), "program.cjs");
  const stdin = { contents: PROGRAM, resolveDir: import.meta.dirname };
  buildSync({ stdin, bundle: true, platform: "node", external: ["libsql"], outfile: program, logLevel: "error" });
});
afterAll(() => rmSync(join(program, ".."), { recursive: true }));

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "skillway-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function open(folder) {
  const store = await openSqliteStore({ path: join(folder, "store.db"), clock: systemClock, logger: silentLogger });
  onTestFinished(() => store.close());
  return store;
}

it("lets processes create one store at once, and loses or repeats none of their writes", async () => {
  const folder = newFolder();
  const racers = Array.from({ length: PROCESSES }, () => run(process.execPath, [program, "race", folder]));
  await Promise.all(racers.map(({ child }) => new Promise((ready) => child.stdout.once("data", ready))));
  for (const { child } of racers) child.stdin.end();
  await Promise.all(racers);

  const { sessions } = await open(folder);
  expect((await sessions.load("web:a:b")).inbox.map(({ id }) => Number(id))).toEqual([...Array(100).keys()]);
  expect((await sessions.load("web:c:d")).revision).toBe(PROCESSES * 100);
});

it.skipIf(process.platform === "win32")("keeps every acknowledged message when the file can grow no more", async () => {
  const folder = newFolder();
  const { stdout } = await run("sh", [
    "-c",
    'ulimit -f 1000 && exec "$@"',
    "sh",
    process.execPath,
    program,
    "fill",
    folder,
  ]);
  const { stored, ...failure } = JSON.parse(stdout);
  expect(failure).toEqual({ code: "UNAVAILABLE", message: expect.stringContaining("space") });
  expect(stored).toBeGreaterThan(0);
  expect((await (await open(folder)).sessions.load("web:a:b")).inbox).toHaveLength(stored);
});
