export { createSlackAdapter } from "./adapter.ts";
export { type SlackConfig, slackConfig } from "./config.ts";
export { slackManifest } from "./manifest.ts";
