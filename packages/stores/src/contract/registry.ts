import { expect, it } from "vitest";
import { change } from "./samples.ts";
import { idsOf, type OpenSubject } from "./subject.ts";

export function registryContract(open: OpenSubject): void {
  it("shows every process a published version, its bundle and the latest release", async () => {
    const { store, other } = await open();
    const [published, pinned] = [change("orders", 1, "1.0.0"), change("orders", 2)];
    const revisions = [await other.registry.revision()];
    for (const each of [published, pinned]) {
      expect(await store.registry.change(each)).toBe(true);
      revisions.push(await other.registry.revision());
    }
    expect(new Set(revisions).size).toBe(3);
    expect(await other.registry.snapshot()).toEqual({
      revision: Math.max(...revisions),
      versions: [published.publish?.version],
      releases: [pinned.release],
    });
    expect(await other.registry.bundle("orders@1.0.0")).toEqual(published.publish?.bundle);
  });

  it.each([1, 3])("keeps nothing of a change to revision %i when the skill is at 1", async (revision) => {
    const { store, other } = await open();
    await other.registry.change(change("orders", 1, "1.0.0"));
    const before = await store.registry.snapshot();
    expect(await store.registry.change(change("orders", revision, "2.0.0"))).toBe(false);
    expect(await store.registry.snapshot()).toEqual(before);
    expect(await store.registry.bundle("orders@2.0.0")).toBeUndefined();
    expect(await store.registry.audit({ limit: 9 })).toHaveLength(1);
  });

  it("never replaces a published version", async () => {
    const { store } = await open();
    await store.registry.change(change("orders", 1, "1.0.0"));
    const before = await store.registry.snapshot();
    await expect(store.registry.change(change("orders", 2, "1.0.0"))).rejects.toMatchObject({ code: "CONFLICT" });
    expect(await store.registry.snapshot()).toEqual(before);
  });

  it("pages through the audit log, newest first", async () => {
    const { store } = await open();
    for (const each of [change("b", 1), change("a", 1), change("b", 2), change("b", 3)]) {
      await store.registry.change(each);
    }
    expect(idsOf(await store.registry.audit({ limit: 2 }))).toEqual(["b-3", "b-2"]);
    expect(idsOf(await store.registry.audit({ before: "b-2", limit: 9 }))).toEqual(["a-1", "b-1"]);
    expect(await store.registry.audit({ skill: "b", before: "b-2", limit: 9 })).toEqual([change("b", 1).audit]);
    expect(await store.registry.audit({ before: "unknown", limit: 9 })).toEqual([]);
  });
}
