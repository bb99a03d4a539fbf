export { createHttpRuntime } from "./http/http-runtime.ts";
export { languageOf } from "./languages.ts";
export { listMcpTools, type McpTool } from "./mcp/list-tools.ts";
export { createMcpRuntime } from "./mcp/mcp-runtime.ts";
export { findSkillFolders } from "./pack/find-skill-folders.ts";
export { type PackedSkill, packSkill } from "./pack/pack-skill.ts";
export { createProcessRuntime, type ProcessRuntime, type ProcessRuntimeOptions } from "./process/process-runtime.ts";
export { createPromptRuntime, lacksLlm } from "./prompt/prompt-runtime.ts";
