#!/usr/bin/env node
import { SkillwayError } from "@skillway/core";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { fail } from "./terminal/output.ts";

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof SkillwayError) fail(error.message);
  // The system's own refusals, such as of a folder that can't be written, are no bug to show a stack for.
  else if (error instanceof Error && "syscall" in error) fail(error.message);
  else throw error;
}
