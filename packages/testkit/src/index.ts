export * from "./emulator.ts";
export * from "./programs.ts";
export * from "./scripted-model.ts";
export * from "./test-clock.ts";
