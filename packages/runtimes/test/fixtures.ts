import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { bundleHash, manifestSchema, silentLogger, systemClock } from "@skillway/core";
import { onTestFinished } from "vitest";
import { createProcessRuntime } from "../src/index.ts";

export const CALLER = {
  id: "api:42",
  name: undefined,
  email: "caller@example.com",
  roles: ["support"],
  permissions: ["orders:read"],
  claims: { team: "sales" },
  locale: undefined,
  timezone: "UTC",
};

/** A folder that lasts as long as the test. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "skillway-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

function handMade(runtime, entry) {
  return (source, overrides = {}) => {
    const execution = { runtime, entry };
    const manifest = { name: "test", version: "1.0.0", description: "Test.", effect: "read", execution, ...overrides };
    const bundle = { manifest, sources: { [entry]: source }, built: {} };
    return { manifest: manifestSchema.parse(manifest), hash: bundleHash(bundle), bundle: async () => bundle };
  };
}

/** These give what `packSkill` does, from the text of a handler. */
export const nodeSkill = handMade("node", "run.js");
export const pythonSkill = handMade("python", "run.py");

/** A real runtime that lasts as long as the test, with state in memory. */
export function startRuntime(options = {}) {
  const runtime = createProcessRuntime({ clock: systemClock, logger: silentLogger, env: process.env, ...options });
  onTestFinished(() => runtime.close());
  const state = new Map();
  const notes = [];
  const defaults = {
    log: (text) => notes.push(text),
    progress: (text) => notes.push(`progress: ${text}`),
    notify: async (to, text) => void notes.push(`to ${to}: ${text}`),
    readFile: async (id) => Buffer.from(`the bytes of ${id}`),
    attach: async ({ name, type, body }) => ({ id: "file_0123456789abcdef", name, type, size: body.length }),
    call: async (skill, params) => ({ skill, params }),
    state: {
      get: async (key) => state.get(key) ?? null,
      peek: async (key) => state.get(key) ?? null,
      update: async (key, change) => state.set(key, await change(state.get(key) ?? null)).get(key),
      set: async (key, value) => void state.set(key, value),
      delete: async (key) => void state.delete(key),
    },
  };
  const invoke = ({ manifest, hash, bundle }, params = {}, { services = {}, ...overrides } = {}) =>
    runtime.invoke({
      skill: { ...manifest, hash },
      bundle,
      handler: "run",
      params,
      requestId: "request-1",
      caller: CALLER,
      env: {},
      connections: {},
      services: { ...defaults, ...services },
      signal: new AbortController().signal,
      pause: () => () => {},
      ...overrides,
    });
  /** The value of a call that must succeed. */
  const run = async (...args) => {
    const attempt = await invoke(...args);
    if (attempt.kind !== "returned") throw new Error(JSON.stringify(attempt));
    return attempt.value;
  };
  return { runtime, invoke, run, notes, state };
}

/** Holds every `ctx.call` until it is opened, which keeps calls in flight for as long as a test needs. */
export function gate() {
  const arrivals = [];
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = () => resolve(null);
  });
  const call = (_, params) => {
    arrivals.push(params);
    return opened;
  };
  return { arrivals, open, services: { call } };
}

/** A call's timeout, which is up when the test says so. Spread `terms` into the call's overrides. */
export function countdown() {
  const controller = new AbortController();
  let pauses = 0;
  const pause = () => {
    pauses += 1;
    return () => void pauses--;
  };
  return { terms: { signal: controller.signal, pause }, isPaused: () => pauses > 0, expire: () => controller.abort() };
}

export const times = (count, action) => Promise.all(Array.from({ length: count }, (_, index) => action(index)));

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nothing may be there to collect an orphan that has died.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
