export * from "./candidate.ts";
export * from "./decision.ts";
export { DATA_HEADING } from "./llm/rules.ts";
export { toolFor } from "./llm/tools.ts";
export { inventedFigures } from "./llm/wording/figures.ts";
export * from "./recall/index.ts";
export * from "./router.ts";
