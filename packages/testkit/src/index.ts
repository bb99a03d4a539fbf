export { TestClock } from "@skillway/core";
export * from "./emulator.ts";
export * from "./programs.ts";
export * from "./redis.ts";
export * from "./scripted-model.ts";
export * from "./slack/slack-emulator.ts";
export { signSlackRequest } from "./slack/transports.ts";
export * from "./test-engine.ts";
