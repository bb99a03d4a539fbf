import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { Option } from "@commander-js/extra-typings";
import { messageOf, SkillwayError } from "@skillway/core";
import { invalidSettings, readVariable } from "@skillway/core/adapter-kit";
import { discordConfig, tokenError } from "@skillway/discord/config";
import { openProject } from "../project/project.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { jsonOption, type Program } from "./options.ts";

const nameOption = () => new Option("--name <name>", "what people see the bot called").default("Skillway");

export function manifestCommand(program: Program, terminal: Terminal): void {
  const manifest = program
    .command("manifest")
    .description("make what installs the bot in Slack, Teams or Discord")
    .helpCommand(false);

  manifest
    .command("slack")
    .description("print the app manifest")
    .addOption(nameOption())
    .option("--url <address>", "Skillway's public https address, for events over HTTP in place of Socket Mode")
    .option("--no-agent", "leave out Slack's pane for agents, and answer direct messages without threads")
    .addOption(jsonOption().hideHelp())
    .action(async ({ name, url, agent }) => {
      const { slackManifest } = await import("@skillway/slack");
      terminal.printJson(slackManifest({ name, url, agent }));
      terminal.note("Paste this at https://api.slack.com/apps, under Create New App, From a manifest.");
    });

  manifest
    .command("teams")
    .description("write the app's zip, for the bot in TEAMS_APP_ID")
    .addOption(nameOption())
    .option("--url <address>", "an https page for the app's website, privacy and terms links")
    .option("--out <file>", "where to write it (default: teams-app.zip in the project folder)")
    .addOption(jsonOption())
    .action(async ({ name, url, out, json }) => {
      const { dir, env, clock } = openProject(program.opts().dir, terminal);
      const appId = readVariable(env, "TEAMS_APP_ID");
      if (!appId) {
        throw invalidSettings(
          "TEAMS_APP_ID is not set. Copy the Microsoft App ID from the bot's Configuration page in Azure.",
        );
      }
      const { teamsAppPackage } = await import("@skillway/teams");
      const file = resolve(out ?? resolve(dir, "teams-app.zip"));
      await writeFile(file, teamsAppPackage({ name, appId, url, madeAt: clock.now() })).catch((cause) => {
        throw new SkillwayError("UNAVAILABLE", `The zip can't be written: ${messageOf(cause)}.`, { cause });
      });
      if (json) terminal.printJson({ file });
      else terminal.print(file);
      terminal.note("Upload this in Teams, under Apps, Manage your apps, Upload an app.");
    });

  manifest
    .command("discord")
    .description("print the invite link, for the bot in DISCORD_TOKEN")
    .addOption(jsonOption())
    .action(async ({ json }) => {
      const config = discordConfig(openProject(program.opts().dir, terminal).env);
      if (!config) throw tokenError("is not set");
      const { discordApplicationId, discordInviteLink } = await import("@skillway/discord");
      const link = discordInviteLink(discordApplicationId(config.token));
      if (json) terminal.printJson({ link });
      else terminal.print(link);
      terminal.note("Open this link, and pick your server.");
    });
}
