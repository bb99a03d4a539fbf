import { SkillwayError } from "../errors.ts";
import { DEFAULT_PLATFORM, type Platform } from "../platform.ts";
import type { Settings } from "../settings.ts";
import type { Release } from "./release.ts";
import { highestActive, type SkillHistory } from "./resolve.ts";

export function newRelease(skill: string): Release {
  return { skill, revision: 0, pins: {}, states: {} };
}

export function withHeld(release: Release, version: string): Release {
  return { ...release, states: { ...release.states, [version]: { [DEFAULT_PLATFORM]: "held" } } };
}

/** Null removes the pin. */
export function withPin(history: SkillHistory, platform: Platform, range: string | null): Release {
  const { release, versions } = history;
  if (range !== null && !highestActive(history, platform, range)) {
    const published = versions.map(({ version }) => version).join(", ");
    const message = `No active version of ${release.skill} satisfies ${range} on ${platform}. Published: ${published}.`;
    throw new SkillwayError("INVALID_RELEASE", message);
  }
  return { ...release, pins: { ...release.pins, [platform]: range } };
}

/** The pins of the settings for the platforms where this skill has never been pinned. */
export function startingPins(release: Release, pins: Settings["pins"]): [Platform, string][] {
  return Object.entries(pins).flatMap(([platform, ranges]) =>
    Object.entries(ranges)
      .filter(([skill]) => skill === release.skill && release.pins[platform] === undefined)
      .map(([, range]): [Platform, string] => [platform, range]),
  );
}
