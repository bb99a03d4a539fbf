import { type Bench, runCases } from "./bench.ts";
import type { GoldenCase } from "./case.ts";
import type { CaseResult } from "./judge.ts";
import { type Lineup, serving, type Version } from "./lineup.ts";

export interface Proposal {
  /** What is served today. Each skill in it has a pin. */
  published: Lineup;
  /** The new versions, each after those that it depends on. */
  versions: readonly Version[];
  /** The cases that a skill has at a version. */
  casesOf(skill: string, version: string): readonly GoldenCase[];
  /** Whether a first version may go out with this case failing. */
  excused(golden: GoldenCase): boolean;
}

/**
 * The new versions that break cases, by hash, with those cases. A case is broken if it passes today and wouldn't
 * afterwards. A new skill has no today, so each of its cases must pass unless it is excused.
 */
export async function findBreakage(bench: Bench, proposal: Proposal): Promise<Map<string, CaseResult[]>> {
  const { published, versions, casesOf, excused } = proposal;
  const isNew = ({ owner }: GoldenCase) => !Object.hasOwn(published.pins, owner.name);

  async function brokenBy(added: readonly Version[], among?: ReadonlySet<string>): Promise<CaseResult[]> {
    const lineup = serving(published, added);
    const cases = Object.entries(lineup.pins)
      .flatMap(([skill, version]) => casesOf(skill, version))
      .filter((golden) => !(isNew(golden) && excused(golden)) && (among?.has(golden.id) ?? true));
    const failing = (await runCases(bench, lineup, cases)).filter(({ passed }) => !passed);
    const ids = new Set(failing.map(({ id }) => id));
    const today = await runCases(
      bench,
      published,
      cases.filter((golden) => ids.has(golden.id) && !isNew(golden)),
    );
    for (const { id, passed } of today) if (!passed) ids.delete(id);
    return failing.filter(({ id }) => ids.has(id));
  }

  // One run clears them all together. Only cases that fail it are run again, to find the version at fault.
  const suspects = new Set((await brokenBy(versions)).map(({ id }) => id));
  const accepted: Version[] = [];
  const breakage = new Map<string, CaseResult[]>();
  for (const version of suspects.size > 0 ? versions : []) {
    const broken = await brokenBy([...accepted, version], suspects);
    if (broken.length > 0) breakage.set(version.hash, broken);
    else accepted.push(version);
  }
  if (breakage.size === 0 || accepted.length === 0) return breakage;
  // The rest may have leant on a version that is now refused.
  return new Map([...breakage, ...(await findBreakage(bench, { ...proposal, versions: accepted }))]);
}
