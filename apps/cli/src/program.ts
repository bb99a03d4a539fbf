import { Command } from "@commander-js/extra-typings";
import root from "../../../package.json" with { type: "json" };
import { applyCommand } from "./commands/apply.ts";
import { initCommand, newCommand, typesCommand } from "./commands/authoring.ts";
import { chatCommand } from "./commands/chat.ts";
import { eraseCommand, exportCommand, importDataCommand } from "./commands/data.ts";
import { devCommand } from "./commands/dev.ts";
import { doctorCommand } from "./commands/doctor.ts";
import { evalCommand } from "./commands/eval.ts";
import { importSkillsCommands } from "./commands/import-skills.ts";
import { lintCommand } from "./commands/lint.ts";
import { manifestCommand } from "./commands/manifest.ts";
import { publishCommand } from "./commands/publish.ts";
import { releaseCommands } from "./commands/release.ts";
import { routeCommand } from "./commands/route.ts";
import { routerCommands } from "./commands/router.ts";
import { runCommand } from "./commands/run.ts";
import { secretsCommand } from "./commands/secrets.ts";
import { startCommand } from "./commands/start.ts";
import { statusCommand } from "./commands/status.ts";

export function createProgram() {
  const program = new Command("skillway")
    .description(root.description)
    .version(root.version)
    .option("--dir <folder>", "the project folder", ".")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how to call it.")
    .exitOverride();

  program.commandsGroup("Write skills:");
  for (const add of [initCommand, newCommand, typesCommand]) add(program);
  program.commandsGroup("Serve:");
  for (const add of [startCommand, devCommand, doctorCommand, secretsCommand, manifestCommand]) add(program);
  program.commandsGroup("Try skills:");
  for (const add of [chatCommand, runCommand, routeCommand, lintCommand, evalCommand]) add(program);
  program.commandsGroup("Release:");
  for (const add of [publishCommand, statusCommand, releaseCommands, applyCommand, routerCommands]) add(program);
  program.commandsGroup("Move things in and out:");
  const imports = program.command("import").description("make skills from an existing API, or load exported data");
  importSkillsCommands(program, imports);
  importDataCommand(program, imports);
  for (const add of [exportCommand, eraseCommand]) add(program);
  return program.helpCommand(false);
}
