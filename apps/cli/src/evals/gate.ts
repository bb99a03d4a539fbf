import { existsSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_PLATFORM, type JsonObject, manifestSchema, publishOrder, SkillwayError } from "@skillway/core";
import { type Bench, findBreakage, type GoldenCase, type Lineup, routerOf, type Version } from "@skillway/evals";
import type { MatrixResponse } from "@skillway/server";
import type { Project } from "../project/project.ts";
import type { FolderSkill } from "../project/skill-folders.ts";
import type { AdminClient } from "../release/admin-client.ts";
import type { Lifetime } from "../wiring/lifetime.ts";
import { openBench } from "./bench.ts";
import { describeCase } from "./describe.ts";
import { BASELINE_FILE, readBaseline, readGoldenFiles, versionOf } from "./golden-files.ts";

/** Where versions are published to. */
export interface Destination {
  admin: AdminClient;
  /** A skill's published versions. */
  versionsOf(skill: string): Promise<{ hash: string; manifest: JsonObject; bundle?: Version["bundle"] }[]>;
}

const FORCE = "or publish with --force.";

/** Why each of the `chosen` versions that breaks golden cases is refused, by its hash. */
export async function goldenRefusals(
  project: Project,
  lifetime: Lifetime,
  destination: Destination,
  folder: { skills: readonly FolderSkill[]; chosen: FolderSkill[] },
): Promise<Map<string, string>> {
  const fresh = publishOrder(folder.chosen).filter(({ state }) => state === "new");
  if (fresh.length === 0) return new Map();
  const { cases, faults } = readGoldenFiles(project.dir, folder.skills);
  if (faults.length > 0) throw new SkillwayError("MALFORMED", [...faults, `Fix the golden cases, ${FORCE}`].join("\n"));
  if (cases.length === 0) return new Map();

  const { bench } = await openBench(project, lifetime);
  const breakage = await findBreakage(bench, {
    published: await publishedLineup(destination, folder.skills),
    versions: await Promise.all(fresh.map(versionOf)),
    casesOf(skill, version) {
      // A version with no cases beside it answers to those of the highest version that has some.
      const all = cases.filter(({ owner }) => owner.name === skill);
      const nearest = all.find(({ owner }) => owner.version === version) ?? all[0];
      return all.filter(({ owner }) => owner === nearest?.owner);
    },
    excused: excusedBy(join(project.dir, BASELINE_FILE), bench),
  });

  return new Map(
    fresh.flatMap(({ hash, manifest: { name, version } }) => {
      const broken = breakage.get(hash);
      if (!broken) return [];
      const heading = `${name} ${version} breaks ${broken.length} golden case${broken.length === 1 ? "" : "s"}:`;
      return [[hash, [heading, ...broken.map(describeCase), `Fix the skill or the cases, ${FORCE}`].join("\n")]];
    }),
  );
}

/** A baseline from other models says nothing about how its cases should fare with these. */
function excusedBy(path: string, bench: Bench): (golden: GoldenCase) => boolean {
  const baseline = existsSync(path) ? readBaseline(path) : undefined;
  const comparable = baseline?.router === routerOf(bench);
  return ({ id }) => (comparable ? baseline.cases[id] === false : baseline?.cases[id] !== undefined);
}

/** What the destination serves on `default`. A remote server keeps its code, so that is taken from the folder if it is there. */
async function publishedLineup({ admin, versionsOf }: Destination, local: readonly FolderSkill[]): Promise<Lineup> {
  const { skills } = await admin<MatrixResponse>({ method: "GET", path: ["skills"] });
  const inFolder = new Map(local.map((skill) => [skill.hash, skill.bundle]));
  const versions: Version[] = [];
  const pins: Record<string, string> = {};
  for (const { name, platforms } of skills) {
    const served = platforms[DEFAULT_PLATFORM]?.version;
    if (!served) continue;
    pins[name] = served;
    for (const { hash, manifest: written, bundle = inFolder.get(hash) } of await versionsOf(name)) {
      versions.push({ manifest: { ...manifestSchema.parse(written), hold: false }, written, hash, bundle });
    }
  }
  return { versions, pins };
}
