import { Registry } from "@skillway/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ADMIN, open, refusal, statusOf } from "./support.ts";

const slack = { platform: "slack" };
const CALLERS = Array.from({ length: 2000 }, (_, index) => ({ id: `slack:T:U${index}` }));

async function withCandidate() {
  const opened = await open("orders@1.0.0");
  await opened.publish("orders@2.0.0", { hold: true });
  return opened;
}

describe("a pin", () => {
  it("wins over the default's, reaches other instances at once, and is audited", async () => {
    const { act, store, clock, audit } = await open("orders@1.0.0", "orders@2.0.0", "orders@3.0.0");
    const other = new Registry(store.registry, clock);
    await other.catalogue();
    await act("pin", { range: "^2" });
    await act("pin", { ...slack, range: "^1" }, { reason: "Not yet." });
    expect((await statusOf(other, "orders")).platforms).toMatchObject({
      slack: { version: "1.0.0" },
      web: { pin: null, version: "2.0.0" },
    });
    const entry = { actor: "ada", action: "pin", platform: "slack", before: null, after: "^1", reason: "Not yet." };
    expect((await audit())[0]).toMatchObject(entry);
  });

  it.each([
    [{ range: "^2" }, refusal("Published: 2.0.0 (held), 1.0.0.")],
    [{ range: "latest" }, refusal("semver range")],
    [{ range: "^1", platform: "slak" }, refusal("no platform", "NOT_FOUND")],
  ])("is refused for %j", async (fields, expected) => {
    await expect((await withCandidate()).act("pin", fields)).rejects.toMatchObject(expected);
  });

  it("of the settings is only a starting value, which doesn't come back once removed", async () => {
    const { registry, act, cell } = await open("orders@1.0.0", "orders@2.0.0");
    const seed = () => registry.seedPins({ slack: { orders: "^1" } }, ADMIN);
    await seed();
    expect((await cell("slack")).version).toBe("1.0.0");
    await act("unpin", slack);
    await seed();
    expect(await cell("slack")).toEqual({ pin: null, version: "2.0.0" });
  });
});

describe("a change", () => {
  it("is previewed without being stored", async () => {
    const { act, audit } = await open("orders@1.0.0", "orders@2.0.0");
    const preview = await act("pin", { ...slack, range: "^1" }, { dryRun: true });
    const effect = { ...slack, before: { pin: null, version: "2.0.0" }, after: { pin: "^1", version: "1.0.0" } };
    expect(preview).toMatchObject({ changed: true, revision: 2, effects: [effect] });
    expect(await audit()).toHaveLength(2);
  });

  it("from one revision is made for only one of two admins", async () => {
    const { act } = await open("orders@1.0.0", "orders@2.0.0");
    const both = await Promise.allSettled(["^1", "^2"].map((range) => act("pin", { range }, { revision: 2 })));
    expect(both).toMatchObject([{ status: "fulfilled" }, { reason: refusal("Someone else", "CONFLICT") }]);
  });

  it.each([
    ["pin", { range: "^1" }],
    ["canary", { version: "2.0.0", percent: 5 }],
    ["shadow", { version: "2.0.0" }],
    ["promote", { version: "2.0.0" }],
    ["disable", slack],
    ["enable", {}],
    ["retire", {}],
    ["stop-canary", {}],
  ])("that is repeated changes nothing: %s", async (action, fields) => {
    const { act } = await withCandidate();
    const { revision } = await act(action, fields);
    expect(await act(action, fields)).toMatchObject({ changed: false, revision });
  });
});

describe("a canary", () => {
  it("goes to its share of one platform's callers, and raising it only adds callers", async () => {
    const { act, registry } = await withCandidate();
    const share = async (percent, platform = "slack") => {
      await act("canary", { ...slack, version: "2.0.0", percent });
      const catalogue = await registry.catalogue();
      const reached = CALLERS.filter((caller) => catalogue.resolve("orders", { platform, caller }).version === "2.0.0");
      expect(CALLERS.filter((caller) => catalogue.served({ platform, caller })[0].version === "2.0.0")).toEqual(
        reached,
      );
      return reached;
    };
    const [none, few, many, all] = [await share(0), await share(5), await share(25), await share(100)];
    expect([none.length, all.length, (await share(100, "web")).length]).toEqual([0, 2000, 0]);
    expect(Math.abs(few.length - 100)).toBeLessThan(30);
    expect(Math.abs(many.length - 500)).toBeLessThan(60);
    expect(many).toEqual(expect.arrayContaining(few));
  });

  it("holds an active version on its platform alone, and leaves it held when stopped", async () => {
    const { act, cell } = await open("orders@1.0.0", "orders@2.0.0");
    await act("canary", { ...slack, version: "2.0.0", percent: 5 });
    expect(await cell("slack")).toEqual({ pin: null, version: "1.0.0", canary: { version: "2.0.0", percent: 5 } });
    await act("stop-canary", slack);
    expect([await cell("slack"), (await cell("web")).version]).toEqual([{ pin: null, version: "1.0.0" }, "2.0.0"]);
  });

  it("on default passes over a platform with its own pin", async () => {
    const { act, cell } = await withCandidate();
    await act("pin", { ...slack, range: "^1" });
    await act("canary", { version: "2.0.0", percent: 5 });
    expect([(await cell("slack")).canary, (await cell("web")).canary?.inherited]).toEqual([undefined, true]);
    await expect(act("stop-canary", { platform: "web" })).rejects.toMatchObject(refusal("started on default"));
  });

  it.each([
    [{ version: "1.0.0", percent: 5 }, "no stable version on slack"],
    [{ version: "9.0.0", percent: 5 }, "no version 9.0.0"],
    [{ version: "2.0.0", percent: 101 }, "from 0 to 100"],
  ])("is refused for %j", async (fields, cause) => {
    await expect((await withCandidate()).act("canary", { ...slack, ...fields })).rejects.toMatchObject(refusal(cause));
  });

  it("takes over from the shadow, and is promoted on its platform alone", async () => {
    const { act, cell } = await withCandidate();
    await act("shadow", { ...slack, version: "2.0.0" });
    await act("canary", { ...slack, version: "2.0.0", percent: 5 });
    expect((await cell("slack")).shadow).toBeUndefined();
    await act("promote");
    expect([await cell("slack"), (await cell("web")).version]).toEqual([{ pin: "2.0.0", version: "2.0.0" }, "1.0.0"]);
  });

  it("on one platform can be promoted to all of them", async () => {
    const { act, cell } = await withCandidate();
    await act("canary", { ...slack, version: "2.0.0", percent: 5 });
    await act("promote", { platform: "default" });
    for (const platform of ["slack", "web"]) expect(await cell(platform)).toEqual({ pin: null, version: "2.0.0" });
  });

  it("on several platforms must be named to be rolled back", async () => {
    const { act } = await withCandidate();
    for (const platform of ["slack", "web"]) await act("canary", { platform, version: "2.0.0", percent: 5 });
    await expect(act("rollback")).rejects.toMatchObject(refusal("slack and web"));
  });
});

describe("a rollback", () => {
  it("withdraws the canary, also from dialogues under way, and leaves the stable version", async () => {
    const { act, cell, registry } = await withCandidate();
    await act("canary", { ...slack, version: "2.0.0", percent: 100 });
    const continuing = async () => (await registry.catalogue()).continuing("orders", "2.0.0", slack).version;
    expect(await continuing()).toBe("2.0.0");
    expect((await act("rollback")).withdrawal).toMatchObject({ ...slack, version: "2.0.0", actor: "ada" });
    expect([await cell("slack"), await continuing()]).toEqual([{ pin: null, version: "1.0.0" }, "1.0.0"]);
  });

  it("undoes promotions one by one, with their pins", async () => {
    const { act, cell, publish } = await withCandidate();
    await act("pin", { ...slack, range: "^1" });
    await act("promote", slack);
    await publish("orders@3.0.0", { hold: true });
    await act("promote", slack);
    expect((await act("rollback", slack)).platforms.slack).toEqual({ pin: "2.0.0", version: "2.0.0" });
    expect((await act("rollback", slack)).platforms.slack).toEqual({ pin: "^1", version: "1.0.0" });
    await expect(act("rollback", slack)).rejects.toMatchObject(refusal("disable it"));
    await act("promote", { ...slack, version: "3.0.0" });
    expect((await cell("slack")).version).toBe("3.0.0");
  });

  it("keeps a pin that didn't bring the version in", async () => {
    const { act, publish } = await open("orders@1.0.0", "orders@2.0.0");
    await act("pin", { ...slack, range: "^1" });
    await publish("orders@1.1.0");
    expect((await act("rollback", slack)).platforms.slack).toEqual({ pin: "^1", version: "1.0.0" });
  });

  it("never lands on a newer version than the platform has had", async () => {
    const { act, publish } = await withCandidate();
    await act("promote", slack);
    await publish("orders@3.0.0");
    expect((await act("rollback", slack)).platforms.slack).toEqual({ pin: "1.0.0", version: "1.0.0" });
  });

  it("that names no platform takes the version off all of them", async () => {
    const { act } = await withCandidate();
    await act("promote", slack);
    await act("promote");
    await act("pin", { platform: "web", range: "^2" });
    const { platforms } = await act("rollback");
    for (const cell of Object.values(platforms)) expect(cell).toEqual({ pin: null, version: "1.0.0" });
  });
});

describe("switching off", () => {
  it("stops every way to a skill on one platform, dialogues under way included", async () => {
    const { act, registry } = await withCandidate();
    await act("canary", { ...slack, version: "2.0.0", percent: 100 });
    await act("disable", slack);
    const [catalogue, viewer] = [await registry.catalogue(), { ...slack, caller: CALLERS[0] }];
    expect(catalogue.served(viewer)).toEqual([]);
    expect(catalogue.resolve("orders", viewer, "^1")).toBeUndefined();
    expect(catalogue.continuing("orders", "1.0.0", viewer)).toBeUndefined();
    expect(catalogue.absent(viewer)).toMatchObject([{ skill: { name: "orders" }, absence: "disabled" }]);
    expect(catalogue.served({ platform: "web" })).toHaveLength(1);
  });

  it("everywhere overrides what was set for one platform", async () => {
    const { act, cell } = await open("orders@1.0.0");
    await act("disable");
    await act("enable", slack);
    expect([(await cell("slack")).version, (await cell("web")).disabled]).toEqual(["1.0.0", true]);
    expect((await act("disable")).platforms.slack.disabled).toBe(true);
    expect((await act("enable")).platforms.slack.version).toBe("1.0.0");
  });

  it("by retiring keeps the history, and can be undone", async () => {
    const { act, registry } = await withCandidate();
    expect(await act("retire")).toMatchObject({ retired: true, versions: [{}, {}] });
    expect((await registry.catalogue()).absent(slack)).toMatchObject([{ absence: "retired" }]);
    await expect(act("promote")).rejects.toMatchObject(refusal("retired"));
    expect((await act("restore")).platforms.slack.version).toBe("1.0.0");
  });
});

describe("with a dependent", () => {
  async function withDependent() {
    const opened = await open("orders@1.0.0");
    await opened.registry.apply({ default: { orders: "^1" } }, ADMIN);
    await opened.publish("report@1.0.0", { depends: { orders: "^1" } });
    await opened.registry.change("report", { action: "pin", platform: "default", range: "^1" }, ADMIN);
    await opened.publish("orders@2.0.0");
    await opened.publish("report@2.0.0", { depends: { orders: "^2" } });
    return opened;
  }

  it.each([
    ["pin", { ...slack, range: "^2" }, "report 1.0.0 needs orders ^1, but 2.0.0 would be served on slack."],
    ["unpin", {}, "report 1.0.0 needs orders ^1, but 2.0.0 would be served on every platform."],
    ["retire", {}, "report 1.0.0 needs orders ^1, which would be unavailable on every platform."],
  ])("%s is refused if it breaks it, unless forced", async (action, fields, cause) => {
    const { act } = await withDependent();
    await expect(act(action, fields)).rejects.toMatchObject(refusal(cause));
    expect((await act(action, fields, { force: true })).warnings).toEqual([cause]);
  });

  it("the kill switch works, and warns", async () => {
    expect((await (await withDependent()).act("disable", slack)).warnings).toEqual([expect.stringContaining("report")]);
  });

  it("an upgrade goes through if the dependent moves first", async () => {
    const { act, registry } = await withDependent();
    await registry.change("report", { action: "pin", platform: "slack", range: "^2" }, ADMIN);
    expect((await registry.catalogue()).resolve("orders", slack, "^2").version).toBe("2.0.0");
    expect((await act("pin", { ...slack, range: "^2" })).warnings).toEqual([]);
  });

  it("apply moves both together, after a check that changes nothing", async () => {
    const { registry } = await withDependent();
    const pins = { slack: { orders: "^2", report: "^2" } };
    const checked = await registry.apply(pins, { ...ADMIN, dryRun: true });
    const served = { before: "1.0.0", after: "2.0.0" };
    expect(checked.changes[0]).toEqual({ skill: "orders", ...slack, before: null, after: "^2", served });
    expect(checked.unlisted).toContainEqual({ skill: "orders", platform: "default", range: "^1" });
    expect(await registry.apply(pins, ADMIN)).toEqual(checked);
    expect((await registry.apply(pins, ADMIN)).changes).toEqual([]);
  });

  it("apply changes nothing if any pin is wrong, and names each", async () => {
    const { registry, audit } = await withDependent();
    const before = await audit();
    const applying = registry.apply({ web: { report: "^2", orders: "^9", nothing: "^1" } }, ADMIN);
    await expect(applying).rejects.toThrow(/pins.web.orders: No active.*\npins.web.nothing: No skill/);
    await expect(registry.apply({ web: { orders: "^2" } }, ADMIN)).rejects.toMatchObject(refusal("report 1.0.0"));
    expect(await audit()).toEqual(before);
  });
});

it("no run of changes leaves a platform empty, differs from its preview, or reads back differently", async () => {
  const version = fc.constantFrom("1.0.0", "1.1.0", "2.0.0", "3.0.0");
  const change = fc.record({
    action: fc.constantFrom("pin", "unpin", "canary", "shadow", "stop-canary", "promote", "rollback", "rollback"),
    platform: fc.constantFrom("slack", "web", "default", undefined),
    range: fc.oneof(version, fc.constantFrom("^1", "^2")),
    version,
    percent: fc.constant(5),
  });
  const holds = fc.asyncProperty(fc.array(change, { minLength: 15, maxLength: 25 }), async (changes) => {
    const { act, store, clock } = await open("orders@1.0.0", "orders@1.1.0", "orders@2.0.0", "orders@3.0.0");
    for (const { action, ...drawn } of changes) {
      // A rollback that names a version is mostly refused.
      const fields = action === "rollback" ? { platform: drawn.platform } : drawn;
      const preview = await act(action, fields, { dryRun: true }).catch((error) => error);
      if (preview.code === "INVALID_RELEASE") continue;
      const { platforms } = await act(action, fields);
      expect(platforms).toEqual(preview.platforms);
      if (action === "shadow")
        for (const { before, after } of preview.effects) expect(after.version).toBe(before.version);
      expect(platforms).toEqual((await statusOf(new Registry(store.registry, clock), "orders")).platforms);
      expect(Object.keys(platforms).filter((platform) => !platforms[platform].version)).toEqual([]);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});
