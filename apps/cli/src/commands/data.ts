import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { Command } from "@commander-js/extra-typings";
import {
  Connections,
  type Erased,
  erasePerson,
  exportData,
  importData,
  messageOf,
  namesPerson,
  SkillwayError,
  type Store,
} from "@skillway/core";
import { z } from "zod";
import { openProject, type Project } from "../project/project.ts";
import { inert } from "../terminal/style.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { connectionMeans } from "../wiring/connections.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { jsonOption, type Program, parsedBy } from "./options.ts";

const personName = z.string().refine(namesPerson, "must be an email address, or a caller id such as slack:T1:U1");

export function exportCommand(program: Program, terminal: Terminal): void {
  program
    .command("export")
    .description(
      "print the registry, audit log, links, skills' state, runs, receipts and files: the backup, and the way to move",
    )
    .option("--secrets", "include the generated API key, admin token and web secret")
    .action((options) =>
      withStore(program, terminal, (store) =>
        pipeline(exportData(store, options), terminal.host.stdout, { end: false }),
      ),
    );
}

export function importDataCommand(
  program: Program,
  terminal: Terminal,
  imports: Command<[], Record<never, never>, { dir: string }>,
): void {
  imports
    .command("data")
    .description("add an export to a store that has no skills yet")
    .argument("<file>", "what `skillway export` printed, or - for standard input")
    .addOption(jsonOption())
    .action(async (file, { json }) => {
      const input = file === "-" ? terminal.host.stdin : await streamOf(file);
      const imported = await withStore(program, terminal, (store) => importData(store, input));
      if (json) terminal.printJson(imported);
      else terminal.print(`Imported:\n${counts(imported)}`);
    });
}

export function eraseCommand(program: Program, terminal: Terminal): void {
  program
    .command("erase")
    .description("remove all that is stored about one person, for good")
    .argument("<person>", "an email address, or a caller id such as slack:T0123:U0456", parsedBy(personName))
    .addOption(jsonOption())
    .action(async (person, { json }) => {
      const erased = await withStore(program, terminal, (store, project) =>
        erasePerson(store, person, new Connections({ ...project, ...connectionMeans(project), store })),
      );
      if (json) terminal.printJson(erased);
      else terminal.print(describeErased(erased));
    });
}

function describeErased({ emails, accounts, removed, unrevoked, state }: Erased): string {
  const lines = [`Erased for ${inert([...emails, ...accounts].join(", "))}:`, counts(removed)];
  if (unrevoked.length > 0)
    lines.push(
      `Their tokens for ${unrevoked.join(", ")} were deleted, but couldn't be revoked. End those at the provider.`,
    );
  if (state.length > 0) lines.push("These entries of ctx.state name them, and were left for their skills to change:");
  return [...lines, ...state.map(({ skill, key }) => `  ${skill}: ${inert(JSON.stringify(key))}`)].join("\n");
}

function withStore<T>(
  program: Program,
  terminal: Terminal,
  use: (store: Store, project: Project) => Promise<T>,
): Promise<T> {
  return during(async (lifetime) => {
    const project = openProject(program.opts().dir, terminal);
    return use(await openStore(project, lifetime), project);
  });
}

async function streamOf(path: string) {
  const file = await open(path).catch((error) => {
    throw new SkillwayError("NOT_FOUND", `${path} can't be read: ${messageOf(error)}`);
  });
  return file.createReadStream();
}

/** One line for each count, with `auditEntries` written as "audit entries". */
function counts(byName: object): string {
  return Object.entries(byName)
    .map(([name, count]) => `  ${name.replace(/[A-Z]/g, " $&").toLowerCase()}: ${count}`)
    .join("\n");
}
