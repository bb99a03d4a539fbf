import { Network } from "@skillway/core/network";
import { startDiscordEmulator } from "@skillway/testkit";
import { expect, it, onTestFinished } from "vitest";
import { discordApplicationId, discordConfig, discordInviteLink } from "./index.ts";

it("is off when none of its variables is set", () => {
  expect(discordConfig({ DISCORD_TOKEN: " ", PORT: "3000" })).toBeUndefined();
});

it("takes a token and an address as people paste them", () => {
  expect(discordConfig({ DISCORD_TOKEN: " Bot a.b.c\n" })).toEqual({
    token: "a.b.c",
    apiUrl: "https://discord.com/api",
    fileOrigins: ["https://cdn.discordapp.com", "https://media.discordapp.net"],
    network: expect.any(Network),
  });
  const { apiUrl } = discordConfig({ DISCORD_TOKEN: "a.b.c", DISCORD_API_URL: "http://127.0.0.1:1/api/v10/" });
  expect(apiUrl).toBe("http://127.0.0.1:1/api");
});

it.each([
  [{ DISCORD_API_URL: "http://127.0.0.1:1" }, "DISCORD_TOKEN is not set"],
  [{ DISCORD_TOKEN: "100000000000000003" }, "DISCORD_TOKEN isn't a bot token"],
  [{ DISCORD_TOKEN: "ab".repeat(32) }, "DISCORD_TOKEN isn't a bot token"],
  [{ DISCORD_TOKEN: "<your token>" }, "DISCORD_TOKEN isn't a bot token"],
  [{ DISCORD_TOKEN: "a.b.c", DISCORD_API_URL: "discord.com" }, "DISCORD_API_URL must be"],
])("names the variable that is wrong in %j", (env, fault) => {
  const error = expect.objectContaining({ code: "INVALID_SETTINGS", message: expect.stringContaining(fault) });
  expect(() => discordConfig(env)).toThrow(error);
});

it("makes the invite link from the token alone", async () => {
  const discord = await startDiscordEmulator();
  onTestFinished(() => discord.close());
  expect(discordInviteLink(discordApplicationId(discord.env.DISCORD_TOKEN))).toBe(
    `https://discord.com/oauth2/authorize?client_id=${discord.ids.bot}&scope=bot&permissions=309237746688`,
  );
  expect(() => discordApplicationId("a.b.c")).toThrow("DISCORD_TOKEN isn't a bot token");
});
