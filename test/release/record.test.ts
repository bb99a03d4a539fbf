import { Reports } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { ADMIN, open, refusal } from "./support.ts";

const slack = { platform: "slack" };

async function withCanary(platform = "slack") {
  const opened = await open("orders@1.0.0", "orders@1.1.0");
  await opened.publish("orders@2.0.0", { hold: true });
  await opened.act("canary", { platform, version: "2.0.0", percent: 5 });
  return opened;
}

describe("a shadow", () => {
  it("can't be the stable version, even by force or while the skill is disabled", async () => {
    const { act, cell } = await open("orders@1.0.0", "orders@2.0.0");
    const shadow = () => act("shadow", { ...slack, version: "2.0.0" }, { force: true });
    await expect(shadow()).rejects.toMatchObject(refusal("2.0.0 is the stable version on slack"));
    expect((await cell("slack")).version).toBe("2.0.0");
    await act("disable", slack);
    await expect(shadow()).rejects.toMatchObject(refusal("stable version"));
  });

  it("on default can't be the version that a pinned platform serves", async () => {
    const { act } = await open("orders@1.0.0", "orders@1.1.0");
    await act("pin", { ...slack, range: "^1" });
    await act("pin", { range: "1.0.0" });
    await expect(act("shadow", { version: "1.1.0" })).rejects.toMatchObject(refusal("stable version on slack"));
  });
});

describe("a shadow of an older version", () => {
  const older = { ...slack, version: "1.1.0" };

  it("leaves it for a rollback to come back to", async () => {
    const { act, cell } = await open("orders@1.0.0", "orders@1.1.0", "orders@1.2.0");
    await act("shadow", older);
    expect(await cell("slack")).toMatchObject({ version: "1.2.0", shadow: { version: "1.1.0" } });
    await act("stop-shadow", slack);
    await act("rollback", slack);
    expect((await cell("slack")).version).toBe("1.1.0");
  });

  it("ends once the platform serves that version", async () => {
    const { act, cell } = await open("orders@1.1.0", "orders@1.2.0");
    await act("shadow", older);
    await act("pin", { ...slack, range: "1.1.0" });
    await act("unpin", slack);
    expect(await cell("slack")).toEqual({ pin: null, version: "1.2.0" });
  });
});

describe("a rollback", () => {
  it("that names a version withdraws no other", async () => {
    const { act, cell } = await withCanary();
    const rollBack = () => act("rollback", { ...slack, version: "2.0.0" });
    expect((await rollBack()).withdrawn).toBe("2.0.0");
    await expect(rollBack()).rejects.toMatchObject(
      refusal("already withdrawn on slack. A rollback would withdraw 1.1.0"),
    );
    expect((await cell("slack")).version).toBe("1.1.0");
  });

  it("on a disabled platform says what it withdraws, and marks that version there", async () => {
    const { act, audit } = await open("orders@1.0.0", "orders@2.0.0");
    await act("disable", slack);
    expect(await act("rollback", slack, { dryRun: true })).toMatchObject({ effects: [], withdrawn: "2.0.0" });
    const { versions } = await act("rollback", slack);
    expect(versions.map(({ withdrawnOn }) => withdrawnOn)).toEqual([["slack"], undefined]);
    expect((await audit())[0].withdrawn).toBe("2.0.0");
  });

  it("that nobody asked for stays in the status after later ones", async () => {
    const { act } = await withCanary();
    await act("rollback", slack, { actor: "auto-rollback" });
    const { automaticRollbacks } = await act("rollback", { platform: "web" });
    expect(automaticRollbacks).toMatchObject([{ ...slack, version: "2.0.0" }]);
  });
});

describe("the audit log", () => {
  it("shows which platform an enable on default brought back", async () => {
    const { act, audit } = await open("orders@1.0.0");
    await act("disable", slack);
    await act("enable");
    const change = { before: { disabled: true, version: null }, after: { version: "1.0.0" } };
    expect((await audit())[0]).toMatchObject({ ...change, effects: [{ ...slack, ...change }] });
  });

  it("names a trial that is changed on a disabled platform", async () => {
    const { act, audit } = await withCanary();
    await act("disable", slack);
    await act("canary", { ...slack, version: "2.0.0", percent: 50 });
    const paused = (percent) => ({ disabled: true, version: null, canary: { version: "2.0.0", percent } });
    expect((await audit())[0]).toMatchObject({ before: paused(5), after: paused(50), effects: [] });
  });

  it.each([
    ["pin", ({ act }) => act("pin", { ...slack, range: "^1" })],
    ["apply", ({ registry }) => registry.apply({ slack: { orders: "^1" } }, ADMIN)],
    ["the settings", ({ registry }) => registry.seedPins({ slack: { orders: "^1" } }, ADMIN)],
  ])("has the versions served before and after a pin from %s", async (_, pin) => {
    const opened = await open("orders@1.0.0", "orders@2.0.0");
    await pin(opened);
    const effects = [{ ...slack, before: { version: "2.0.0" }, after: { version: "1.0.0" } }];
    expect((await opened.audit())[0]).toMatchObject({ before: null, after: "^1", effects });
  });
});

it.each([
  ["slack", "slack", true],
  ["slack", "web", false],
  ["default", "slack", false],
  ["default", "default", true],
])("a canary on %s, with the skill disabled on %s, is paused: %s", async (platform, disabled, paused) => {
  const { act, registry, store, clock } = await withCanary(platform);
  await act("disable", { platform: disabled });
  expect((await new Reports(registry, store, clock).skill("orders")).canaries).toMatchObject([{ paused }]);
});
