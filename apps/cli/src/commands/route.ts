import {
  checkValue,
  type DryRun,
  DryRunner,
  didYouMean,
  isTooLong,
  LIMITS,
  Libraries,
  localeName,
  Registry,
  Router,
  type Skill,
  SkillwayError,
  type Store,
  timezoneName,
} from "@skillway/core";
import { z } from "zod";
import { parseJsonLine, readCatalogueFile } from "../project/catalogue-file.ts";
import { openProject, type Project } from "../project/project.ts";
import { withHeartbeat } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { during } from "../wiring/lifetime.ts";
import { openModels } from "../wiring/models.ts";
import { releasedTuning, withTuning } from "../wiring/released-routing.ts";
import { openStore } from "../wiring/store.ts";
import { overlayFolder } from "../wiring/working-copies.ts";
import { jsonOption, type Program } from "./options.ts";

/** Keeps the embedding process busy while this one reads parameters. */
const LINES_AT_ONCE = 4;

const message = z.string().refine((text) => !isTooLong(text), `is longer than ${LIMITS.messageCharacters} characters`);
const requestSchema = z
  .object({
    text: message.nullish(),
    turns: z.array(z.object({ user: message, asked: z.array(z.string()).nullish() })).nullish(),
    skill: z.string().nullish(),
    now: z.iso
      .datetime({ offset: true, error: "must be a time with its zone, such as 2027-03-10T09:00:00Z" })
      .nullish(),
    timezone: timezoneName.nullish(),
    locale: localeName.nullish(),
  })
  .refine(({ text, turns }) => typeof text === "string" || turns?.length, 'needs "text" or "turns"');

export function routeCommand(program: Program, terminal: Terminal): void {
  program
    .command("route")
    .description("try the router on JSON lines from standard input, running no skill")
    .option("--skills <file>", "route among the skills of this JSON lines file, instead of the folder's")
    .addOption(jsonOption().hideHelp())
    .action(({ skills: file }) =>
      during(async (lifetime) => {
        const opened = openProject(program.opts().dir, terminal);
        const store = await openStore(opened, lifetime);
        const project = withTuning(opened, await releasedTuning(opened, store));
        const registry = file ? new Registry(store.registry, project.clock) : await withFolder(project, store);
        const skills = file ? readCatalogueFile(file) : (await registry.catalogue()).served({ platform: "cli" });
        const parts = { ...project, ...(await openModels(project, lifetime)), vectors: store.vectors };
        const libraries = new Libraries({ ...parts, bundleOf: (skill) => registry.bundle(skill) });
        const libraryOf = (skill: Skill) => libraries.of(skill);
        const router = new Router({ ...parts, libraryOf, settings: project.settings.router });
        const runner = new DryRunner(router, skills);
        await withHeartbeat(project, "Indexing the skills", runner.prepare());
        await libraries.prepare(skills);

        let count = 0;
        const answer = async (line: string) => {
          const number = ++count;
          try {
            return line.trim() === "" ? "" : JSON.stringify(await runner.route(requestOf(line, skills, project)));
          } catch (error) {
            if (!(error instanceof SkillwayError)) throw error;
            terminal.fail(`line ${number}: ${error.message}`);
            return JSON.stringify({ error: { code: error.code, message: error.message } });
          }
        };
        for await (const line of terminal.inputLines().map(answer, { concurrency: LINES_AT_ONCE }))
          if (line) terminal.print(line);
      }),
    );
}

async function withFolder(project: Project, stored: Store): Promise<Registry> {
  const { store } = await overlayFolder(project, stored, "stored");
  return new Registry(store.registry, project.clock);
}

function requestOf(line: string, skills: readonly Skill[], { settings: { defaults }, clock }: Project): DryRun {
  const { text, turns, skill, now, timezone, locale } = checkValue(requestSchema, parseJsonLine(line), "MALFORMED");
  const pending = skills.find(({ name }) => name === skill);
  if (skill && !pending) {
    const suggestion = didYouMean(
      skill,
      skills.map(({ name }) => name),
    );
    throw new SkillwayError("NOT_FOUND", `There is no skill named "${skill}"${suggestion || "."}`);
  }
  return {
    pending,
    turns: [
      ...(turns ?? []).map(({ user, asked }) => ({ user, asked: asked ?? undefined })),
      ...(typeof text === "string" ? [{ user: text }] : []),
    ],
    situation: {
      now: now ? Date.parse(now) : clock.now(),
      timezone: timezone ?? defaults.timezone,
      locale: locale ?? defaults.locale,
    },
  };
}
