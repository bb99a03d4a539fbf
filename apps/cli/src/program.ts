import { Command } from "@commander-js/extra-typings";
import root from "../../../package.json" with { type: "json" };
import { applyCommand } from "./commands/apply.ts";
import { chatCommand } from "./commands/chat.ts";
import { devCommand } from "./commands/dev.ts";
import { publishCommand } from "./commands/publish.ts";
import { releaseCommands } from "./commands/release.ts";
import { routeCommand } from "./commands/route.ts";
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

  program.commandsGroup("Serve:");
  for (const add of [startCommand, devCommand, secretsCommand]) add(program);
  program.commandsGroup("Try skills:");
  for (const add of [chatCommand, runCommand, routeCommand]) add(program);
  program.commandsGroup("Release:");
  for (const add of [publishCommand, statusCommand, releaseCommands, applyCommand]) add(program);
  return program.helpCommand(false);
}
