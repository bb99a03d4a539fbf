export * from "./programs.ts";
export * from "./test-clock.ts";
