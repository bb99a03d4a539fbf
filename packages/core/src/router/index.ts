export * from "./candidate.ts";
export * from "./decision.ts";
