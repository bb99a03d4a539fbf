import { decode } from "fast-png";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { teamsAppPackage } from "./app-package.ts";

const app = { name: "Wren", appId: "11111111-2222-4333-8444-555555555555" };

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
