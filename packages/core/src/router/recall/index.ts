export * from "./recall.ts";
