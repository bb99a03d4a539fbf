export * from "./candidate.ts";
export * from "./decision.ts";
export * from "./recall/index.ts";
