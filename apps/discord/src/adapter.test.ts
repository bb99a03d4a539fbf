import { once } from "node:events";
import { MINUTE, SECOND } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { connect, setUp } from "../test/harness.ts";

const textsOf = (received) => received.map(({ content }) => content.text);

describe("connecting", () => {
  it("names the variable when Discord rejects the token", async () => {
    const { adapter } = await setUp({ env: { DISCORD_TOKEN: "a.b.c" } });
    await expect(adapter.start({})).rejects.toMatchObject({
      code: "INVALID_SETTINGS",
      message: expect.stringContaining("DISCORD_TOKEN was rejected"),
    });
  });

  it("takes an outage for no fault of the settings, and can start after it", async () => {
    const { discord, adapter } = await setUp();
    discord.setOutage(true);
    const error = await adapter.start({}).catch((error) => error);
    expect(error.cause.code).toMatch(/ECONNRESET|EPIPE|UND_ERR/);
    discord.setOutage(false);
    await adapter.start({});
    expect(discord.connections).toBe(1);
  });

  it("goes on with mentions alone, and says so, without the Message Content Intent", async () => {
    const { discord, ada, hear, received, logged } = await connect({ messageContent: false });
    await discord.say(ada, "only paid ones", { place: "channel" });
    await hear("orders", { place: "channel", mention: true });
    expect(textsOf(received)).toEqual(["orders"]);
    expect(logged).toEqual([expect.stringContaining("Message Content Intent is off")]);
  });

  it("resumes after a cut connection, and gets what was said meanwhile", async () => {
    const { discord, ada, hear, received } = await connect();
    await hear("before");
    discord.disconnect();
    expect(await discord.say(ada, "meanwhile")).toMatchObject({ acknowledged: false });
    await expect.poll(() => textsOf(received)).toEqual(["before", "meanwhile"]);
  });

  it("still resumes when its attempts to reconnect meet network errors", async () => {
    const { discord, ada, received } = await connect();
    discord.setOutage(true);
    await discord.say(ada, "meanwhile");
    for (const _ of [1, 2]) await once(discord.loopback.server, "connection");
    discord.setOutage(false);
    await expect.poll(() => textsOf(received)).toEqual(["meanwhile"]);
  });

  it("begins a new session when Discord no longer knows the old one", async () => {
    const { discord, hear } = await connect();
    discord.disconnect(4009);
    await discord.connect();
    expect((await hear("again")).content.text).toBe("again");
  });

  it.each([
    ["before an attempt to reconnect", () => new Promise(setImmediate)],
    ["during an attempt that fails", (discord) => once(discord.loopback.server, "connection")],
    [
      "during an attempt that succeeds",
      (discord) => discord.setOutage(false) ?? once(discord.loopback.server, "connection"),
    ],
  ])("stays away once it is stopped %s", async (_, moment) => {
    const { discord, adapter, addInstance } = await connect();
    discord.setOutage(true);
    await moment(discord);
    await adapter.stop();
    discord.setOutage(false);
    // Two reconnections of another instance take longer than the stopped one's next attempt would.
    await (await addInstance()).start({});
    for (const _ of [1, 2]) {
      await expect.poll(() => discord.connections).toBe(1);
      discord.disconnect();
      await discord.connect();
    }
    expect(discord.connections).toBe(1);
  });

  it("says so when the token is reset while it runs", async () => {
    const { discord, logged } = await connect();
    discord.disconnect(4004);
    await expect.poll(() => logged).toEqual([expect.stringContaining("DISCORD_TOKEN was rejected")]);
  });
});

describe("storing", () => {
  it("keeps messages, in order, until the store is back", async () => {
    const { discord, ada, inbox, received, clock, logged } = await connect();
    const { receive } = inbox;
    inbox.receive = () => Promise.reject(new Error("The store is busy."));
    await discord.say(ada, "one");
    await expect.poll(() => logged).toHaveLength(1);
    inbox.receive = receive;
    await discord.say(ada, "two");
    expect(received).toEqual([]);
    await clock.advance(SECOND);
    await expect.poll(() => textsOf(received)).toEqual(["one", "two"]);
  });

  it("gives a waiting message a last try when it stops", async () => {
    const { discord, adapter, ada, inbox, received, logged } = await connect();
    const { receive } = inbox;
    inbox.receive = () => Promise.reject(new Error("The store is busy."));
    await discord.say(ada, "one");
    await expect.poll(() => logged).toHaveLength(1);
    inbox.receive = receive;
    await adapter.stop();
    expect(textsOf(received)).toEqual(["one"]);
  });

  it("gives a message up after ten minutes, and logs that", async () => {
    const { discord, ada, inbox, clock, logged } = await connect();
    inbox.receive = () => Promise.reject(new Error("The store is gone."));
    await discord.say(ada, "one");
    await expect.poll(() => logged).toHaveLength(1);
    await clock.advance(11 * MINUTE);
    expect(logged.at(-1)).toContain("given up");
  });

  it("acknowledges a command only once it is stored", async () => {
    const { discord, ada, inbox } = await connect();
    const { receive } = inbox;
    inbox.receive = () => Promise.reject(new Error("The store is busy."));
    const delivery = await discord.command(ada, "orders");
    expect(delivery.acknowledged).toBe(false);
    inbox.receive = receive;
    expect(await delivery.redeliver()).toMatchObject({ acknowledged: true });
  });
});

describe("identity", () => {
  it("gives the same roles in a direct message as in the server, and makes nobody a member", async () => {
    const { discord, adapter, ada, hear } = await connect();
    const groups = [ada.rule, ada.groupRules.staff, `discord:role:${discord.ids.guild}`];
    for (const place of ["direct", "channel"]) {
      const { sender, address } = await hear("hi", { place, mention: true });
      expect(sender.groups).toBeUndefined();
      expect(await adapter.lookUp(sender, address)).toEqual({
        id: ada.account,
        standing: "signed-in",
        name: "Ada",
        groups,
      });
    }
  });

  it("gives a guest, and someone who has left, not even the role of everyone", async () => {
    const { discord, adapter, hear } = await connect();
    const { address } = await hear("hi");
    const guest = discord.addPerson({ name: "Cy", guest: true });
    expect((await adapter.lookUp({ id: guest.account }, address)).groups).toEqual([guest.rule]);
    expect((await adapter.lookUp({ id: "discord:42" }, address)).groups).toEqual(["discord:user:42"]);
  });

  it("fails when Discord does, so that the answer isn't cached", async () => {
    const { discord, adapter, hear } = await connect();
    const { sender, address } = await hear("hi");
    discord.refuseNext("GET /guilds/*/members/*", { status: 503, code: 0 });
    await expect(adapter.lookUp(sender, address)).rejects.toMatchObject({ status: 503 });
  });
});

describe("locating", () => {
  it("finds a thread by its id", async () => {
    const { discord, adapter, ada } = await connect();
    const root = await discord.say(ada, "root", { place: "channel" });
    await discord.say(ada, "first", { place: { threadOf: root } });
    expect(await adapter.locate({ channel: root.id })).toMatchObject({ channel: discord.ids.channel, thread: root.id });
  });

  it.each([
    { channel: "42" },
    { channel: "../gateway/bot" },
    { account: "discord:42" },
    { account: "discord:role:42" },
  ])("finds nothing at %j", async (destination) => {
    const { adapter } = await setUp();
    expect(await adapter.locate(destination)).toBeUndefined();
  });
});
