import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";

it.each([
  [{}, "member", "bo@example.com"],
  [{ guest: true }, "signed-in", undefined],
  [{ external: true }, "signed-in", undefined],
])("looks up %j as %s", async (options, standing, email) => {
  const { teams, adapter, received } = await connect();
  const bo = teams.addPerson({ name: "Bo", email: "bo@example.com", timezone: "Asia/Tokyo", ...options });
  await teams.say(bo, "hello", { place: "channel", mention: true });
  const [{ sender, address }] = received;
  expect(sender.standing).toBe("signed-in");
  expect(await adapter.lookUp(sender, address)).toEqual({
    id: bo.account,
    name: "Bo",
    timezone: "Asia/Tokyo",
    groups: [bo.rule],
    standing,
    email,
  });
});

it("vouches for nobody who isn't in the conversation", async () => {
  const { teams, adapter, ada, received } = await connect();
  await teams.say(ada, "hello");
  const bo = { id: teams.addPerson({ name: "Bo" }).account, standing: "signed-in" };
  await expect(adapter.lookUp(bo, received[0].address)).rejects.toThrow("404");
});

it.each(["personal", "team"])("reaches someone by email, from any process, after a %s install", async (scope) => {
  const { teams, adapter, newAdapter, ada } = await connect();
  expect(await adapter.findAccount("ada@example.com")).toBeUndefined();
  await teams.install(ada, scope);
  const other = await newAdapter();
  const { account, address } = await other.findAccount("Ada@Example.com");
  expect(await other.lookUp(account, address)).toMatchObject({ id: ada.account, standing: "member" });
  const chat = await other.locate({ account: ada.account });
  await other.send({ address: chat, markdown: "Shipped", buttons: [] });
  expect(teams.messages).toMatchObject([{ text: "Shipped", onlyFor: ada.id }]);
});

it("finds no guest, outsider or stranger by email", async () => {
  const { teams, adapter, ada } = await connect();
  teams.addPerson({ name: "Bo", email: "bo@example.org", guest: true });
  teams.addPerson({ name: "Cy", email: "cy@example.org", external: true });
  await teams.install(ada, "team");
  const emails = ["bo@example.org", "cy@example.org", "nobody@example.com", "../ada@example.com"];
  expect(await Promise.all(emails.map((email) => adapter.findAccount(email)))).toEqual(emails.map(() => undefined));
});

it("locates only the channels that it is in and the people that it can reach", async () => {
  const { teams, adapter, ada } = await connect();
  expect(await adapter.locate({ channel: teams.ids.channel })).toMatchObject({ shared: true });
  await teams.install(ada, "personal");
  const nowhere = [
    { channel: "19:other@thread.tacv2" },
    { channel: "general" },
    { account: teams.addPerson({ name: "Bo" }).account },
    { account: `teams:another-tenant:${ada.id}` },
  ];
  for (const destination of nowhere) expect(await adapter.locate(destination)).toBeUndefined();
});
