import { Registry, silentLogger, TestClock } from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import { expect, onTestFinished } from "vitest";

export const ADMIN = { actor: "ada" };

/** From `orders@1.0.0`. */
export function bundle(label, fields = {}) {
  const [name, version] = label.split("@");
  const execution = { runtime: "node", entry: "run.js", ...fields.execution };
  const manifest = { name, version, description: name, effect: "read", ...fields, execution };
  return { manifest, sources: { "run.js": "" }, built: {} };
}

export const refusal = (cause, code = "INVALID_RELEASE") => ({ code, message: expect.stringContaining(cause) });

export const statusOf = async (registry, skill) => (await registry.status()).find(({ name }) => name === skill);

/** A registry with these versions published. Its shorthands act on the skill `orders`. */
export async function open(...labels) {
  const clock = new TestClock();
  const store = await openSqliteStore({ path: ":memory:", clock, logger: silentLogger });
  onTestFinished(() => store.close());
  const registry = new Registry(store.registry, clock);
  const publish = (label, fields) => registry.publish(bundle(label, fields), ADMIN);
  for (const label of labels) await publish(label);
  return {
    clock,
    store,
    registry,
    publish,
    act: (action, fields, options) => registry.change("orders", { action, ...fields }, { ...ADMIN, ...options }),
    cell: async (platform) => (await statusOf(registry, "orders")).platforms[platform],
    audit: () => store.registry.audit({ limit: 100 }),
  };
}

export function call(version, fields = {}) {
  const error = fields.result === "fault" ? { code: "SKILL_ERROR", message: "" } : undefined;
  const made = { requestId: "r", skill: "orders", version, params: {}, attempts: 1, cold: false, durationMs: 100 };
  return { ...made, result: "ok", error, ...fields };
}

export function trace(clock, fields = {}) {
  const timings = { wait: 0, decide: 0, execute: 0 };
  const plain = { fragments: 1, candidates: [], decider: "local", decision: "start", repairs: [], timings, tokens: 0 };
  const header = { id: crypto.randomUUID(), at: clock.now(), platform: "slack", caller: "slack:T:U" };
  return { ...header, ...plain, request: { id: header.id }, calls: [], outcome: "completed", ...fields };
}
