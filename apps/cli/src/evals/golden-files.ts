import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { checkValue, messageOf, SkillwayError } from "@skillway/core";
import {
  type Baseline,
  baselineSchema,
  GOLDEN_FILE,
  type GoldenCase,
  readGoldenCases,
  type Version,
} from "@skillway/evals";
import semver from "semver";
import { parseJsonLine } from "../project/catalogue-file.ts";
import type { FolderSkill } from "../project/skill-folders.ts";
import { readText } from "../project/text-file.ts";

/** Where `--baseline`, `--save-baseline` and `publish` look by default, within the project. */
export const BASELINE_FILE = "skills/evals.baseline.json";

export interface GoldenFiles {
  /** Highest version first. */
  cases: GoldenCase[];
  /** For each file that didn't load: file, line and cause. */
  faults: string[];
}

/** The ids of a skill's highest version with cases name no version, so that a release is compared with the last. */
export function readGoldenFiles(dir: string, skills: readonly FolderSkill[]): GoldenFiles {
  const found: GoldenFiles = { cases: [], faults: [] };
  const seen = new Set<string>();
  const highestFirst = skills.toSorted(
    ({ manifest: a }, { manifest: b }) => a.name.localeCompare(b.name, "en") || semver.rcompare(a.version, b.version),
  );
  for (const { folder, manifest } of highestFirst) {
    const file = [...folder.split(sep), GOLDEN_FILE].join("/");
    if (!existsSync(join(dir, file))) continue;
    const label = seen.has(manifest.name) ? `${manifest.name}@${manifest.version}` : manifest.name;
    seen.add(manifest.name);
    try {
      found.cases = found.cases.concat(readGoldenCases(readText(join(dir, file)), file, manifest, label));
    } catch (error) {
      if (!(error instanceof SkillwayError)) throw error;
      found.faults.push(error.message);
    }
  }
  return found;
}

export function readBaseline(path: string): Baseline {
  const text = readText(path);
  try {
    return checkValue(baselineSchema, parseJsonLine(text), "MALFORMED");
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new SkillwayError("MALFORMED", `${path} is no baseline (${cause}). Write one with --save-baseline.`);
  }
}

export async function versionOf(skill: FolderSkill): Promise<Version> {
  const bundle = await skill.bundle();
  return { manifest: skill.manifest, hash: skill.hash, written: bundle.manifest, bundle: async () => bundle };
}
