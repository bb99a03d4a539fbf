import { createRequire } from "node:module";
import { AppManifestUtils } from "@microsoft/app-manifest";
import { decode } from "fast-png";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";
import { teamsAppPackage, teamsManifest } from "./app-package.ts";
import { teamsConfig } from "./config.ts";
import { diagnoseTeamsApp } from "./diagnose.ts";

const app = { name: "Wren", appId: "11111111-2222-4333-8444-555555555555", madeAt: Date.UTC(2027, 0, 31, 23, 59, 59) };
const firstEdition = { ...teamsManifest(app), version: "1.0.0", supportsChannelFeatures: undefined };

function open(given) {
  const files = unzipSync(teamsAppPackage(given));
  return { files, manifest: JSON.parse(strFromU8(files["manifest.json"])) };
}

it("asks only to read where it is installed", () => {
  const { manifest } = open({ ...app, url: "https://bot.example.com" });
  expect(manifest).toMatchObject({
    bots: [{ botId: app.appId, scopes: ["personal", "team", "groupChat"] }],
    webApplicationInfo: { id: app.appId },
    developer: { privacyUrl: "https://bot.example.com" },
  });
  expect(manifest.permissions).toBeUndefined();
  const asked = manifest.authorization.permissions.resourceSpecific.map(({ name }) => name);
  expect(asked).toEqual(["ChannelMessage.Read.Group", "ChatMessage.Read.Chat"]);
});

it("passes Microsoft's schema for the version that it names", async () => {
  const { manifest } = open(app);
  const path = manifest.$schema.replace("https://developer.microsoft.com", "@microsoft/app-manifest/build");
  const schema = createRequire(import.meta.url)(path);
  expect(await AppManifestUtils.validateAgainstSchema(manifest, schema)).toEqual([]);
  expect(
    await AppManifestUtils.validateAgainstSchema({ ...manifest, supportsChannelFeatures: true }, schema),
  ).not.toEqual([]);
});

it("is taken as an update of any zip made before it", async () => {
  const { teams } = await connect();
  teams.upload(firstEdition);
  for (const later of [0, 1000, 10_000, 86_400_000 * 365])
    teams.upload(teamsManifest({ ...app, madeAt: app.madeAt + later }));
  expect(() => teams.upload(teamsManifest(app))).toThrow("higher version");
});

it("can be added to a private channel, and knows and answers its members there", async () => {
  const { teams, adapter, ada, received, reply } = await connect();
  teams.upload(firstEdition);
  expect(() => teams.install(ada, "private-channel")).toThrow("supportsChannelFeatures");
  teams.upload(teamsManifest(app));
  await teams.install(ada, "private-channel");
  const { thread } = await teams.say(ada, "hello", { place: "private-channel", mention: true });
  expect(await adapter.lookUp(received[0].sender, received[0].address)).toMatchObject({ standing: "member" });
  await adapter.send(reply("12 days"));
  expect(teams.messages).toMatchObject([{ text: "12 days", thread }]);
});

it("has the doctor name what the installed app lacks, until someone has the new one", async () => {
  const { teams, ada, store } = await connect();
  const diagnose = async () => (await diagnoseTeamsApp(teamsConfig(teams.env), store.records))[0];
  expect(await diagnose()).toMatchObject({ status: "ok", message: expect.stringContaining("isn't checked") });
  teams.upload(firstEdition);
  const early = await teams.say(ada, "hello");
  expect(await diagnose()).toEqual({
    status: "warning",
    message: expect.stringMatching(/1\.0\.0, can't be added to private.*upload/),
  });
  teams.upload(teamsManifest(app));
  await teams.say(ada, "hello");
  await early.redeliver();
  expect(await diagnose()).toEqual({ status: "ok", message: expect.stringContaining("2.20270131.235959") });
});

it("holds a 192 px icon, and a 32 px one that is white on transparent", () => {
  const { files, manifest } = open(app);
  const [colour, outline] = [manifest.icons.color, manifest.icons.outline].map((name) => decode(files[name]));
  expect([colour, outline]).toMatchObject([
    { width: 192, height: 192 },
    { width: 32, height: 32 },
  ]);
  expect(new Set(outline.data.filter((_, index) => index % 4 < 3))).toEqual(new Set([255]));
  expect([...outline.data.filter((_, index) => index % 4 === 3)]).toEqual(expect.arrayContaining([0, 255]));
});

it.each([
  [{ name: " " }, "1 to 30"],
  [{ name: "w".repeat(31) }, "1 to 30"],
  [{ appId: "wren" }, "TEAMS_APP_ID"],
  [{ url: "http://bot.example.com" }, "https"],
])("refuses %j", (changed, words) => {
  expect(() => teamsAppPackage({ ...app, ...changed })).toThrow(words);
});
