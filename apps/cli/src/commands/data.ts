import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { Command } from "@commander-js/extra-typings";
import { erasePerson, exportData, importData, messageOf, namesPerson, SkillwayError, type Store } from "@skillway/core";
import { z } from "zod";
import { openProject } from "../project/project.ts";
import { inert, print, printJson } from "../terminal/output.ts";
import { during } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";
import { jsonOption, type Program, parsedBy } from "./options.ts";

const personName = z.string().refine(namesPerson, "must be an email address, or a caller id such as slack:T1:U1");

export function exportCommand(program: Program): void {
  program
    .command("export")
    .description("print the registry, pins, links, skills' state and audit log: the backup, and the way to move")
    .option("--secrets", "include the generated API key, admin token and web secret")
    .action((options) =>
      withStore(program, (store) => pipeline(exportData(store, options), process.stdout, { end: false })),
    );
}

export function importDataCommand(program: Program, imports: Command<[], Record<never, never>, { dir: string }>): void {
  imports
    .command("data")
    .description("add an export to a store that has no skills yet")
    .argument("<file>", "what `skillway export` printed, or - for standard input")
    .addOption(jsonOption())
    .action(async (file, { json }) => {
      const input = file === "-" ? process.stdin : await streamOf(file);
      const imported = await withStore(program, (store) => importData(store, input));
      if (json) printJson(imported);
      else print(`Imported:\n${counts(imported)}`);
    });
}

export function eraseCommand(program: Program): void {
  program
    .command("erase")
    .description("remove all that is stored about one person, for good")
    .argument("<person>", "an email address, or a caller id such as slack:T0123:U0456", parsedBy(personName))
    .addOption(jsonOption())
    .action(async (person, { json }) => {
      const erased = await withStore(program, (store) => erasePerson(store, person));
      if (json) printJson(erased);
      else print(`Erased for ${inert([...erased.emails, ...erased.accounts].join(", "))}:\n${counts(erased.removed)}`);
    });
}

function withStore<T>(program: Program, use: (store: Store) => Promise<T>): Promise<T> {
  return during(async (lifetime) => use(await openStore(openProject(program.opts().dir), lifetime)));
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
