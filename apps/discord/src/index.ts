export { createDiscordAdapter } from "./adapter.ts";
export { type DiscordConfig, discordConfig } from "./config.ts";
export { diagnoseDiscord } from "./diagnose.ts";
export { discordApplicationId, discordInviteLink } from "./invite.ts";
