import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { skillName } from "@skillway/core";
import { z } from "zod";
import { type Imported, type Report, writeSkills } from "../import/write-skills.ts";
import { httpUrl } from "../project/environment.ts";
import { openProject, type Project, SETTINGS_FILE } from "../project/project.ts";
import { inert } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { languageModelOf } from "../wiring/models.ts";
import { jsonOption, type Program, parsedBy } from "./options.ts";

type Imports = Command<[], Record<never, never>, { dir: string }>;

const version = z.string().regex(/^\d+\.\d+\.\d+(-[\w.-]+)?$/, "must have three parts, such as 1.0.0");
const addTo = (text: string, earlier: string[] = []) => [...earlier, ...text.split(",").map((each) => each.trim())];

export function importSkillsCommands(program: Program, terminal: Terminal, imports: Imports): void {
  importCommand(imports, "openapi", "make a skill of each operation in an OpenAPI 3.0, 3.1 or Swagger 2.0 file")
    .argument("<file>", "JSON or YAML")
    .option("--server <url>", "the API's address, instead of the file's first server", parsedBy(httpUrl))
    .addOption(
      new Option("--auth <way>", "sign in with OAuth or a token, instead of the file's first way").choices([
        "oauth",
        "token",
      ] as const),
    )
    .action(async (file, options) => {
      const project = openProject(program.opts().dir, terminal);
      const { importOpenApi } = await import("../import/openapi/import-openapi.ts");
      await finish(terminal, project, await importOpenApi(file, options), options);
    });

  importCommand(imports, "mcp", "make a skill of each tool of an MCP server")
    .argument("<server>", "its URL, or the command that starts it (put -- before a command with options)")
    .argument("[args...]", "the command's arguments")
    .option("--env <names>", "variables that the server's program needs", addTo)
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a placeholder of skill.yaml
    .option("--header <header>", "for a URL, such as 'Authorization: Bearer ${env.CRM_TOKEN}'", addHeader)
    .addOption(
      new Option("--auth <way>", "sign in, even if the server lists its tools to anyone").choices(["oauth"] as const),
    )
    .option("--client-id <id>", "sign in with this OAuth client, instead of registering one")
    // biome-ignore lint/suspicious/noTemplateCurlyInString: a placeholder of skillway.yaml
    .option("--client-secret <variable>", "its secret, such as '${env.CRM_CLIENT_SECRET}'")
    .action(async (server, args, options) => {
      const project = openProject(program.opts().dir, terminal);
      const { importMcp } = await import("../import/import-mcp.ts");
      const imported = await importMcp(project, terminal, { ...options, server, args });
      // A new client's secret may have been added to .env.
      await finish(terminal, openProject(project.dir, terminal), imported, options);
    });
}

function importCommand(imports: Imports, name: string, description: string) {
  return imports
    .command(name)
    .description(description)
    .option("--only <names>", "these skills alone, with commas between them", addTo)
    .option("--prefix <name>", "start each skill's name with this", parsedBy(skillName))
    .option("--as-version <version>", "the skills' version", parsedBy(version), "1.0.0")
    .option("--force", "replace manifests that differ from what the import gives")
    .option("--open", "let every member use the skills, with no role")
    .option("--no-llm", "don't have the LLM draft titles and examples")
    .addOption(jsonOption());
}

function addHeader(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^:\s]+):\s*(.+)$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError("It must be a name, a colon and a value.");
  return { ...earlier, [name]: value };
}

async function finish(
  terminal: Terminal,
  project: Project,
  imported: Imported,
  options: ReturnType<ReturnType<typeof importCommand>["opts"]>,
) {
  const report = await writeSkills(project, imported, options, options.llm ? languageModelOf(project) : undefined);
  if (options.json) terminal.printJson(report);
  else if (report.skills.length > 0) terminal.print(describe(report));
  for (const warning of imported.warnings ?? []) project.logger.warn({}, warning);
  for (const { name, cause } of report.skipped) project.logger.warn({}, `${name} is left out: ${cause}`);
  if (report.skills.length === 0) return terminal.fail("No skill was made.");
  if (!options.json && report.permissions.length > 0) terminal.print(roleFor(report));
  const advice = imported.hasClient
    ? "Each person connects their own account."
    : "Check its addresses, and register a client there.";
  for (const { name, state, lacking } of report.connections) {
    if (state === "created") terminal.note(`Added the connection ${name} to ${SETTINGS_FILE}. ${advice}`);
    if (lacking.length > 0)
      terminal.note(inert(`Add ${lacking.join(" and ")} to the scopes of the connection ${name}.`));
  }
  if (report.skills.some(({ modelWritten }) => modelWritten))
    terminal.note("Titles and examples that are model-written are marked so. Look them over.");
  if (report.unset.length > 0) terminal.note(inert(`Put ${report.unset.join(" and ")} in .env.`));
  terminal.note("Try them with skillway chat.");
}

function describe({ skills }: Report): string {
  const rows = skills.map(({ name, effect, file, state }) => [name, effect, file, state]);
  return table([["skill", "effect", "file", "state"], ...rows]);
}

function roleFor({ permissions }: Report): string {
  const [role] = permissions.join().split(":");
  return `
Only someone whose role has their permissions can use these skills. Add one to ${SETTINGS_FILE}:

roles:
  ${role}: [${permissions.join(", ")}]
members:
  ${role}: ["email:someone@example.com"]
`;
}
