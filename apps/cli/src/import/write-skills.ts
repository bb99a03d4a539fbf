import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type JsonObject, type Manifest, messageOf, readManifest, SkillwayError } from "@skillway/core";
import { stringify } from "yaml";
import type { Project } from "../project/project.ts";
import { readSkillFolders } from "../project/skill-folders.ts";
import { readText } from "../project/text-file.ts";
import { freeName, slugOf } from "./names.ts";

export interface Draft {
  /** What the service calls it. */
  id: string;
  /** The manifest, but for its name and version. Throws if no skill can be made of it. */
  manifest(): JsonObject;
}

export interface Imported {
  /** The folder below `skills/`. */
  group: string;
  drafts: Draft[];
}

export interface Report {
  skills: { name: string; effect: Manifest["effect"]; file: string; state: "created" | "replaced" | "unchanged" }[];
  skipped: { name: string; cause: string }[];
  /** The variables that the skills declare, and the project doesn't set. */
  unset: string[];
}

interface Options {
  only?: string[];
  prefix?: string;
  asVersion: string;
  force?: boolean;
}

/** Writes a skill.yaml for each draft that loads. One that doesn't costs only itself, and nobody's edits are lost. */
export async function writeSkills(
  { dir, env }: Project,
  { group, drafts }: Imported,
  options: Options,
): Promise<Report> {
  const chosen = choose(drafts, options);
  const home = join("skills", options.prefix ?? group);
  const others = (await readSkillFolders(dir, [])).skills.filter(({ folder }) => dirname(folder) !== home);
  const report: Report = { skills: [], skipped: [], unset: [] };

  for (const [name, draft] of chosen) {
    const file = join(home, name, "skill.yaml");
    const path = join(dir, file);
    try {
      const namesake = others.find(({ manifest }) => manifest.name === name);
      if (namesake) throw new Error(`${namesake.folder} has that name. Add --prefix.`);
      const written = { name, version: options.asVersion, ...draft.manifest() };
      const text = stringify(written, { aliasDuplicateObjects: false, lineWidth: 0 });
      const { effect, execution } = readManifest({ manifest: { file, text } }).manifest;

      const before = existsSync(path) ? readText(path).replaceAll("\r\n", "\n") : undefined;
      const state = before === undefined ? "created" : before === text ? "unchanged" : "replaced";
      if (state === "replaced" && !options.force) throw new Error(`${file} differs. Add --force to replace it.`);
      mkdirSync(dirname(path), { recursive: true });
      if (state !== "unchanged") writeFileSync(path, text);
      report.skills.push({ name, effect, file, state });
      report.unset.push(...execution.env.filter((each) => !env[each] && !report.unset.includes(each)));
    } catch (error) {
      report.skipped.push({ name, cause: messageOf(error) });
    }
  }
  return report;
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
