import semver from "semver";
import { DEFAULT_PLATFORM, type Platform } from "../platform.ts";
import { REMEMBERED, refuse, withoutTrialsOf, withPin, withState } from "./edits.ts";
import type { Release, Withdrawal } from "./release.ts";
import { canaryOn, highestActive, own, type SkillHistory, stableVersion, stateOf } from "./resolve.ts";

/**
 * Withdraws the platform's canary, or else its served version. On `default` that goes for every platform which
 * serves that version, since whoever rolls back without naming one wants the version gone.
 */
export function rolledBack(
  history: SkillHistory,
  platform: Platform,
  by: Omit<Withdrawal, "version" | "platform">,
): Release {
  const { skill, pins, canaries, withdrawals = [] } = history.release;
  const canary = own(canaries, platform) ?? canaryOn(history, platform)?.trial;
  const version =
    (canary ?? stableVersion(history, platform))?.version ??
    refuse(`${skill} has no version on ${platform} to roll back.`);

  const others = platform === DEFAULT_PLATFORM ? Object.keys({ ...pins, ...history.release.states[version] }) : [];
  const serving = others.filter((other) => other !== platform && stableVersion(history, other)?.version === version);
  const release = canary
    ? withdrawn(history.release, version, platform)
    : [platform, ...serving].reduce(
        (release, each) => stepBack({ ...history, release }, version, each),
        history.release,
      );
  return { ...release, withdrawals: [{ version, platform, ...by }, ...withdrawals].slice(0, REMEMBERED) };
}

function withdrawn(release: Release, version: string, platform: Platform): Release {
  return withoutTrialsOf(withState(release, version, platform, "withdrawn"), version, platform);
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
