export type { HttpExecution } from "./http.ts";
export { answersFromDocuments, type KnowledgeExecution } from "./knowledge.ts";
export type { McpExecution } from "./mcp.ts";
export { type Placeholder, spellPlaceholder, splitTemplate } from "./placeholders.ts";
export { type Playbook, type PlaybookStep, playbookOf, stepsOf } from "./playbook.ts";
