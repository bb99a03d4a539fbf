import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  digest,
  type JsonObject,
  type LanguageModel,
  type Manifest,
  messageOf,
  readManifest,
  SkillwayError,
} from "@skillway/core";
import { Document, parse } from "yaml";
import type { Project } from "../project/project.ts";
import { readSkillFolders } from "../project/skill-folders.ts";
import { readText } from "../project/text-file.ts";
import { draftWords, type Words } from "./model-words.ts";
import { freeName, slugOf } from "./names.ts";
import {
  type NeededConnection,
  refuseForeignConnection,
  type WrittenConnection,
  writeConnections,
} from "./write-connections.ts";

export interface Draft {
  /** What the service calls it. */
  id: string;
  /** The manifest lacks its name, version and permissions. Throws if no skill can be made of it. */
  make(): { manifest: JsonObject; connections?: NeededConnection[] };
}

export interface Imported {
  /** The folder below `skills/`. */
  group: string;
  drafts: Draft[];
  warnings?: string[];
  /** Its connection has been signed in to, so it needs no more setting up. */
  hasClient?: boolean;
}

export interface Report {
  skills: {
    name: string;
    effect: Manifest["effect"];
    file: string;
    state: "created" | "replaced" | "unchanged";
    /** A model drafted its title and examples. */
    modelWritten?: true;
  }[];
  skipped: { name: string; cause: string }[];
  /** What a role must hold to use the skills. */
  permissions: string[];
  connections: WrittenConnection[];
  /** The variables that the skills and their connections declare, and the project doesn't set. */
  unset: string[];
}

interface Options {
  only?: string[];
  prefix?: string;
  asVersion: string;
  force?: boolean;
  open?: boolean;
}

const MODEL_WRITTEN = "The title and the marked examples are model-written";

/** Writes a skill.yaml for each draft that loads. One that doesn't costs only itself, and nobody's edits are lost. */
export async function writeSkills(
  project: Project,
  imported: Imported,
  options: Options,
  model?: LanguageModel,
): Promise<Report> {
  const { dir, env } = project;
  const group = options.prefix ?? imported.group;
  const home = join("skills", group);
  const others = (await readSkillFolders(dir, [])).skills.filter(({ folder }) => dirname(folder) !== home);
  const wordsFor = drafter(project, model);
  const made: { entry: Report["skills"][number]; manifest: Manifest; connections: NeededConnection[] }[] = [];
  const skipped: Report["skipped"] = [];

  for (const [name, draft] of choose(imported.drafts, options)) {
    const file = join(home, name, "skill.yaml");
    const path = join(dir, file);
    try {
      const namesake = others.find(({ manifest }) => manifest.name === name);
      if (namesake) throw new Error(`${namesake.folder} has that name. Add --prefix.`);
      const {
        manifest: { execution = {}, ...drafted },
        connections = [],
      } = draft.make();
      if (!options.prefix) for (const each of connections) refuseForeignConnection(project, each);
      const closed = !options.open && { permissions: [`${group}:${drafted.effect === "read" ? "read" : "write"}`] };
      const written = { name, version: options.asVersion, ...drafted, ...closed, execution };
      const { manifest } = readManifest({ manifest: { file, text: textOf(written) } });

      const before = existsSync(path) ? readText(path).replaceAll("\r\n", "\n") : undefined;
      const isKept = before !== undefined && !options.force;
      if (isKept && !isSame(before, written)) throw new Error(`${file} differs. Add --force to replace it.`);
      const text = isKept ? before : textOf(written, await wordsFor(written));
      const state = before === undefined ? "created" : before === text ? "unchanged" : "replaced";
      mkdirSync(dirname(path), { recursive: true });
      if (state !== "unchanged") writeFileSync(path, text);
      const marked = text.includes(MODEL_WRITTEN) && { modelWritten: true as const };
      made.push({ entry: { name, effect: manifest.effect, file, state, ...marked }, manifest, connections });
    } catch (error) {
      skipped.push({ name, cause: messageOf(error) });
    }
  }
  const connections = writeConnections(
    project,
    made.flatMap((each) => each.connections),
  );
  const variables = [
    ...made.flatMap(({ manifest }) => manifest.execution.env),
    ...connections.flatMap((each) => each.variables),
  ];
  return {
    skills: made.map(({ entry }) => entry),
    skipped,
    permissions: [...new Set(made.flatMap(({ manifest }) => manifest.permissions))].sort(),
    connections,
    unset: [...new Set(variables)].filter((each) => !env[each]),
  };
}

/** A model that fails once isn't asked again, or a large import would wait out its timeout for each skill. */
function drafter({ logger }: Project, first: LanguageModel | undefined) {
  let model = first;
  return async (manifest: JsonObject) => {
    try {
      const words = model && (await draftWords(model, manifest));
      return words && model && { ...words, author: model.id };
    } catch (error) {
      logger.warn({}, `The LLM drafts no more examples: ${messageOf(error)}`);
      model = undefined;
      return undefined;
    }
  };
}

function textOf(manifest: JsonObject, words?: Words & { author: string }): string {
  const document = new Document(
    { ...manifest, ...(words && { title: words.title }) },
    { aliasDuplicateObjects: false },
  );
  if (words) document.commentBefore = ` ${MODEL_WRITTEN}, by ${words.author}. Check them.`;
  for (const example of new Set(words?.examples)) {
    if ([manifest.examples].flat().includes(example)) continue;
    document.addIn(["examples"], Object.assign(document.createNode(example), { comment: " model-written" }));
  }
  return document.toString({ lineWidth: 0 });
}

/** A model never drafts the same words twice, so they make no difference. */
function isSame(before: string, manifest: JsonObject): boolean {
  if (!before.includes(MODEL_WRITTEN)) return before === textOf(manifest);
  const butWords = (each: object) => digest({ ...each, title: "", examples: [] });
  return butWords(parse(before)) === butWords(manifest);
}

/** All are named before any is left out, so a skill gets the same name whatever `only` holds. */
function choose(drafts: Draft[], { only, prefix }: Options): Map<string, Draft> {
  const named = new Map<string, Draft>();
  for (const draft of drafts) {
    const wanted = [prefix ?? [], slugOf(draft.id) || "skill"].flat().join("-");
    named.set(
      freeName(wanted, (name) => named.has(name), "-"),
      draft,
    );
  }
  if (!only) return named;
  const picked = only.map((wanted) => {
    const entry = [...named].find(([name, { id }]) => wanted === name || wanted === id);
    if (!entry) throw new SkillwayError("NOT_FOUND", `There is no "${wanted}" among ${[...named.keys()].join(", ")}.`);
    return entry;
  });
  return new Map(picked);
}
