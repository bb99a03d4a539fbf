import { describe, expect, it } from "vitest";
import { feedsContract } from "./feeds.ts";
import { filesContract } from "./files.ts";
import { interleavingContract } from "./interleaving.ts";
import { recordsContract } from "./records.ts";
import { registryContract } from "./registry.ts";
import { restoreContract } from "./restore.ts";
import { sessionsContract } from "./sessions.ts";
import type { OpenSubject } from "./subject.ts";
import { talliesContract } from "./tallies.ts";
import { tracesContract } from "./traces.ts";
import { wakeupsContract } from "./wakeups.ts";

/** What every `Store` must do. */
export function storeContract(open: OpenSubject): void {
  describe("sessions", () => sessionsContract(open));
  describe("wake-ups", () => wakeupsContract(open));
  describe("interleaving", () => interleavingContract(open));
  describe("restoring", () => restoreContract(open));
  describe("registry", () => registryContract(open));
  describe("traces", () => tracesContract(open));
  describe("records", () => recordsContract(open));
  describe("files", () => filesContract(open));
  describe("tallies", () => talliesContract(open));
  describe("feeds", () => feedsContract(open));

  it("gives vectors back exactly, in the order asked, also those cut from a larger one", async () => {
    const { store, other } = await open();
    const batch = Float32Array.of(0.1, -0.2, 0.3, 1e-30);
    const [a, b] = [batch.subarray(0, 2), batch.subarray(2)];
    await store.vectors.set(Object.entries({ a, b }));
    expect(await other.vectors.get(["b", "unknown", "a"])).toEqual([b, undefined, a]);
  });

  it("answers a ping while open, and is unavailable once closed", async () => {
    const { store } = await open();
    await store.ping();
    await store.close();
    await expect(store.ping()).rejects.toMatchObject({ code: "UNAVAILABLE" });
    await expect(store.records.get("key")).rejects.toMatchObject({ code: "UNAVAILABLE" });
  });
}
