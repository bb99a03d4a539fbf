import { describeMatrix, describeSkill } from "../release/describe.ts";
import { adminCommand, callAdmin } from "./admin-command.ts";
import type { Program } from "./options.ts";

export function statusCommand(program: Program): void {
  adminCommand(program, "status", "show which version each platform gets")
    .argument("[name]", "one skill, in detail")
    .action(async (name, options) => {
      if (name) await callAdmin(program, options, { method: "GET", path: ["skills", name] }, describeSkill);
      else await callAdmin(program, options, { method: "GET", path: ["skills"] }, describeMatrix);
    });
}
