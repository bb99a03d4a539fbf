import semver from "semver";
import { DEFAULT_PLATFORM, type Platform } from "../model/platform.ts";
import type { Release, Withdrawal } from "../model/release.ts";
import { platformsNamedIn, REMEMBERED, refuse, withoutTrialsOf, withPin, withState } from "./edits.ts";
import { canaryOn, highestActive, own, type SkillHistory, stableVersion, stateOf } from "./resolve.ts";

/**
 * Withdraws the platform's canary, or else its served version. On `default` that goes for every platform which
 * serves that version, since whoever rolls back without naming one wants the version gone.
 */
export function rolledBack(
  history: SkillHistory,
  { platform, version: meant }: { platform: Platform; version: string | undefined },
  by: Omit<Withdrawal, "version" | "platform">,
): Release {
  const { skill, canaries, withdrawals = [] } = history.release;
  const canary = own(canaries, platform) ?? canaryOn(history, platform)?.trial;
  const version =
    (canary ?? stableVersion(history, platform))?.version ??
    refuse(`${skill} has no version on ${platform} to roll back.`);
  if (meant !== undefined && meant !== version) {
    const state = stateOf(history.release, meant, platform) === "withdrawn" ? "is already withdrawn" : "isn't served";
    refuse(`${skill} ${meant} ${state} on ${platform}. A rollback would withdraw ${version} instead.`);
  }

  const release = canary
    ? withdrawn(history.release, version, platform)
    : platform === DEFAULT_PLATFORM
      ? stepBackEverywhere(history, version)
      : stepBack(history, version, platform);
  return { ...release, withdrawals: [{ version, platform, ...by }, ...withdrawals].slice(0, REMEMBERED) };
}

function withdrawn(release: Release, version: string, platform: Platform): Release {
  return withoutTrialsOf(withState(release, version, platform, "withdrawn"), version, platform);
}

/** After the default, sees to each platform with settings of its own that the default's step leaves astray. */
function stepBackEverywhere(history: SkillHistory, version: string): Release {
  let release = stepBack(history, version, DEFAULT_PLATFORM);
  for (const platform of platformsNamedIn(history.release)) {
    const was = stableVersion(history, platform)?.version;
    const now = stableVersion({ ...history, release }, platform)?.version;
    if (platform === DEFAULT_PLATFORM || !was) continue;
    if (was === version && (!now || semver.gte(now, version))) {
      release = stepBack({ ...history, release }, version, platform);
    } else if (was !== version && now !== was) {
      release = withPin(release, platform, was);
    }
  }
  return release;
}

/**
 * Restores the previous pin if the present one brought the version in, or now matches nothing. A rollback never
 * lands on a newer version than the platform has had: sooner than that, it pins the older one exactly.
 */
function stepBack(history: SkillHistory, version: string, platform: Platform): Release {
  const kept = withdrawn(history.release, version, platform);
  const [earlier, ...rest] = own(kept.earlierPins, platform) ?? [];
  const popped = { ...kept, earlierPins: { ...kept.earlierPins, [platform]: rest } };
  const restored = earlier ? [withPin(popped, platform, earlier.pin)] : [];
  const from = earlier?.to === version && earlier.from !== version ? earlier.from : null;

  const older =
    from && stateOf(kept, from, platform) === "active"
      ? from
      : highestActive({ ...history, release: kept }, platform, `<${version}`)?.version;
  const choices = [
    ...(from ? [...restored, kept] : [kept, ...restored]),
    ...(older ? [withPin(kept, platform, older)] : []),
  ];
  const choice = choices.find((release) => {
    const served = stableVersion({ ...history, release }, platform)?.version;
    return served && (served === from || semver.lt(served, version));
  });
  return choice ?? refuse(`${kept.skill} has no version before ${version} on ${platform}. To stop it, disable it.`);
}
