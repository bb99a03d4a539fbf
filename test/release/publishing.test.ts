import { bundleHash, manifestSchema, publishOrder, Registry, WorkingCopies } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { ADMIN, bundle, open, refusal, statusOf } from "./support.ts";

const optional = (...names) => ({ input: names.map((name) => ({ name, type: "string" })) });
const required = { input: [{ name: "city", type: "string", required: true }] };
const choices = { input: [{ name: "customer", "x-options": { skill: "list" } }] };

describe("publishing", () => {
  it("stores a version once, audits it, and never changes it", async () => {
    const { publish, audit, clock } = await open("orders@1.0.0");
    expect((await publish("orders@1.0.0")).created).toBe(false);
    await expect(publish("orders@1.0.0", { title: "New" })).rejects.toMatchObject(refusal("Raise", "CONFLICT"));
    expect(await audit()).toMatchObject([{ action: "publish", actor: "ada", at: clock.now(), before: null }]);
  });

  it("keeps every version when instances publish at once", async () => {
    const { store, clock, registry } = await open();
    const labels = ["orders@1.0.0", "orders@1.1.0", "list@1.0.0", "orders@1.0.0"];
    const instances = labels.map((_, index) => (index % 2 ? new Registry(store.registry, clock) : registry));
    const results = await Promise.all(labels.map((label, index) => instances[index].publish(bundle(label), ADMIN)));
    expect(results.filter(({ created }) => created)).toHaveLength(3);
    expect((await registry.catalogue()).skills.map(({ version }) => version)).toEqual(["1.0.0", "1.1.0", "1.0.0"]);
  });

  it("serves neither a held version nor a pre-release", async () => {
    const { registry, publish, cell } = await open("orders@1.0.0", "orders@1.3.0-rc.1");
    await publish("orders@1.1.0", { hold: true });
    await registry.publish(bundle("orders@1.2.0"), { ...ADMIN, hold: true });
    expect((await cell("slack")).version).toBe("1.0.0");
  });

  it.each([
    ["1.0.0", "1.1.0", "2.0.0"],
    ["1.0.0", "1.1.0-rc.1", "2.0.0"],
    ["0.1.0", "0.1.1", "0.2.0"],
  ])("refuses a breaking change from %s to %s by name, and takes it as %s", async (first, second, major) => {
    const { publish } = await open(`orders@${first}`);
    const cause = `from ${first}: input.city is a new required input. That needs a major bump: publish it as ${major}.`;
    await expect(publish(`orders@${second}`, required)).rejects.toMatchObject(refusal(cause));
    expect((await publish(`orders@${major}`, required)).created).toBe(true);
  });

  it("takes a stronger effect for a breaking change", async () => {
    const { publish } = await open("orders@1.0.0");
    await expect(publish("orders@1.0.1", { effect: "write" })).rejects.toMatchObject(refusal("from read to write"));
  });

  it("holds a back-port against its neighbours in its own major", async () => {
    const { publish } = await open();
    await publish("orders@2.0.0", required);
    await publish("orders@1.2.0", optional("a", "b"));
    await publish("orders@1.0.0", optional("a"));
    expect((await publish("orders@1.0.1", optional("a"))).created).toBe(true);
    await expect(publish("orders@1.1.0", optional("a", "c"))).rejects.toMatchObject(refusal("published 1.2.0"));
    await expect(publish("orders@1.0.2")).rejects.toMatchObject(refusal("publish it as 3.0.0"));
  });

  it("lets a fix undo what a pre-release or a withdrawn version added", async () => {
    const { publish, act } = await open("orders@1.0.0");
    await publish("orders@1.1.0-rc.1", optional("a"));
    await publish("orders@1.1.0", optional("b"));
    await expect(publish("orders@1.1.1")).rejects.toMatchObject(refusal("input.b is removed"));
    await act("rollback");
    expect((await publish("orders@1.1.1")).created).toBe(true);
  });
});

describe("dependencies", () => {
  it("must be published, within range, and for live choices a read", async () => {
    const { publish } = await open();
    await expect(publish("orders@1.0.0", choices)).rejects.toMatchObject(refusal("needs list, which isn't published"));
    await publish("list@1.0.0", { effect: "write" });
    await expect(publish("orders@1.0.0", choices)).rejects.toMatchObject(refusal("effect is read"));
    await expect(publish("orders@1.0.0", { depends: { list: "^2" } })).rejects.toMatchObject(refusal("no version"));
  });

  it("may be held only if the dependent is", async () => {
    const { publish } = await open();
    await publish("list@1.0.0", { hold: true });
    await expect(publish("orders@1.0.0", choices)).rejects.toMatchObject(refusal("active nowhere"));
    expect((await publish("orders@1.0.0", { ...choices, hold: true })).created).toBe(true);
  });

  it("may not be circular", async () => {
    const { publish } = await open("list@1.0.0");
    await publish("orders@1.0.0", choices);
    const circle = refusal("list 1.1.0 → orders 1.0.0 → list 1.1.0");
    await expect(publish("list@1.1.0", { depends: { orders: "^1" } })).rejects.toMatchObject(circle);
    await expect(publish("self@1.0.0", { depends: { self: "*" } })).rejects.toMatchObject(refusal("circular"));
  });

  it("order a folder for publishing", () => {
    const item = (label, fields) => ({ label, manifest: manifestSchema.parse(bundle(label, fields).manifest) });
    const folder = [item("a@1.0.0", { depends: { b: "^1" } }), item("b@1.1.0", choices), item("list@2.0.0")];
    expect(publishOrder(folder).map(({ label }) => label)).toEqual(["list@2.0.0", "b@1.1.0", "a@1.0.0"]);
    expect(() => publishOrder([...folder, item("list@3.0.0", { depends: { a: "*" } })])).toThrow("circular");
  });
});

describe("working copies", () => {
  async function withCopies(pins, ...bundles) {
    const stored = await open("orders@1.0.0", "list@1.0.0");
    const copies = new WorkingCopies(stored.store.registry, pins);
    const replace = (...all) =>
      copies.replace(
        all.map((bundle) => ({ bundle, manifest: manifestSchema.parse(bundle.manifest), hash: bundleHash(bundle) })),
      );
    replace(...bundles);
    return { stored, replace, registry: new Registry(copies, stored.clock) };
  }

  it("take the place of published versions, follow edits, and publish nothing", async () => {
    const edited = bundle("orders@1.0.0", { title: "Edited" });
    const { stored, replace, registry } = await withCopies({}, edited);
    const served = async (from) => (await from.catalogue()).resolve("orders", { platform: "cli" });
    expect(await registry.bundle(await served(registry))).toEqual(edited);
    expect((await served(stored.registry)).title).toBe("orders");
    replace();
    expect((await served(registry)).title).toBe("orders");
  });

  it("obey starting pins and hold", async () => {
    const copies = [bundle("orders@2.0.0"), bundle("orders@3.0.0", { hold: true })];
    const { platforms } = await statusOf((await withCopies({ slack: { orders: "^1" } }, ...copies)).registry, "orders");
    expect([platforms.slack.version, platforms.web.version]).toEqual(["1.0.0", "2.0.0"]);
  });

  it("let only what is published be released", async () => {
    const { stored, registry } = await withCopies({}, bundle("orders@2.0.0"), bundle("list@1.0.0"));
    await expect(
      registry.change("orders", { action: "pin", platform: "web", range: "^2" }, ADMIN),
    ).rejects.toMatchObject(refusal("working copy", "CONFLICT"));
    await registry.change("list", { action: "pin", platform: "web", range: "^1" }, ADMIN);
    expect((await statusOf(stored.registry, "list")).platforms.web.pin).toBe("^1");
  });
});
