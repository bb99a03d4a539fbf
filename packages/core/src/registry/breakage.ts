import semver from "semver";
import type { Platform } from "../model/platform.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { needsOf } from "../model/skill/needs.ts";
import type { Catalogue } from "./catalogue.ts";
import { dependentsOf, nameAndVersion } from "./dependencies.ts";
import { absenceOf, canaryOn, isOffered, type SkillHistory, servedVersion } from "./resolve.ts";

/** One thing that is wrong on a platform. Faults with one `key` are the same fault, whatever is served. */
interface Fault {
  key: string;
  platform: Platform;
  says: string;
}

/** What changes to these skills break that was whole before, a sentence for each thing. */
export function breakage(before: Catalogue, after: Catalogue, names: string[], platforms: Platform[]): string[] {
  const involved = new Set(names.flatMap((name) => [name, ...dependentsOf(after, name).map(({ skill }) => skill)]));
  const faults = platforms.flatMap((platform) =>
    [...involved].flatMap((name) => {
      const known = new Set(unmetNeeds(before, name, platform, before).map(({ key }) => key));
      const unmet = unmetNeeds(after, name, platform, before).filter(({ key }) => !known.has(key));
      return [...stranded(before, after, name, platform), ...unmet];
    }),
  );
  return [...new Set(faults.map(({ says }) => says))].map((says) => {
    const where = new Set(faults.filter((fault) => fault.says === says).map(({ platform }) => platform));
    return `${says} on ${where.size === platforms.length ? "every platform" : [...where].join(", ")}.`;
  });
}

function stranded(before: Catalogue, after: Catalogue, name: string, platform: Platform): Fault[] {
  const [was, now] = [before.resolve(name, { platform }), after.histories.get(name)];
  if (!was || !now || !isOffered(was, platform) || absenceOf(now.release, platform)) return [];
  return servedVersion(now, platform) ? [] : [{ key: name, platform, says: `${name} would have no stable version` }];
}

/**
 * A skill needs an active version within its range. Besides, the served version must not move out of that range
 * under it. So a major upgrade can go in order: the new dependent first, and then what it depends on.
 */
function unmetNeeds(catalogue: Catalogue, name: string, platform: Platform, before: Catalogue): Fault[] {
  return inUse(catalogue.histories.get(name), platform).flatMap((skill) =>
    [...needsOf(skill)].flatMap(([needed, range]) => {
      const key = `${skill.version} ${needed}`;
      const needs = `${nameAndVersion(skill)} needs ${needed}${range === "*" ? "" : ` ${range}`}`;
      const [was, served] = [before, catalogue].map((each) => each.resolve(needed, { platform })?.version);
      if (was && served && semver.satisfies(was, range) && !semver.satisfies(served, range)) {
        return { key, platform, says: `${needs}, but ${served} would be served` };
      }
      if (catalogue.resolve(needed, { platform }, range)) return [];
      return { key, platform, says: `${needs}, which would be unavailable` };
    }),
  );
}

function inUse(history: SkillHistory | undefined, platform: Platform): Skill[] {
  const versions = history ? [servedVersion(history, platform), canaryOn(history, platform)?.candidate] : [];
  return versions.flatMap((skill) => (skill && isOffered(skill, platform) ? skill : []));
}
