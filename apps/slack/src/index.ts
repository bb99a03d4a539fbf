export { createSlackAdapter } from "./adapter.ts";
export { type SlackConfig, slackConfig } from "./config.ts";
export { diagnoseSlack } from "./diagnose.ts";
export { slackManifest } from "./manifest.ts";
