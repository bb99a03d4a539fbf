export { findSkillFolders } from "./pack/find-skill-folders.ts";
export { type PackedSkill, packSkill } from "./pack/pack-skill.ts";
export { createProcessRuntime, type ProcessRuntimeOptions } from "./process/process-runtime.ts";
