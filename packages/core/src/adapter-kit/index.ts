export * from "../base/truncate.ts";
export * from "./buttons.ts";
export type * from "./diagnosis.ts";
export * from "./fetch-within.ts";
export type * from "./parts.ts";
export * from "./pauses.ts";
export * from "./replaceable.ts";
export * from "./variables.ts";
export * from "./webhook-error.ts";
