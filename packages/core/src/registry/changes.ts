import { checkValue } from "../base/yaml-document.ts";
import { DEFAULT_PLATFORM, type Platform } from "../model/platform.ts";
import type { PerPlatform, Release, Trial } from "../model/release.ts";
import { versionRange } from "../model/skill/manifest.ts";
import { listVersions, platformsNamedIn, refuse, repinned, without, withoutTrialsOf, withState } from "./edits.ts";
import {
  canaryOn,
  isInReserve,
  isOffered,
  own,
  type SkillHistory,
  shadowOn,
  stableVersion,
  stateOf,
} from "./resolve.ts";
import { rolledBack } from "./rollback.ts";

/** What an admin can do to a published skill. Without a platform, see `platformOf`. */
export type Change = { platform?: Platform | undefined } & (
  | { action: "pin"; range: string }
  | { action: "canary"; version: string; percent: number }
  | { action: "shadow"; version: string }
  | { action: "promote"; version?: string | undefined }
  /** With `version`, it is refused if it would withdraw any other. */
  | { action: "rollback"; version?: string | undefined }
  | { action: "unpin" | "stop-canary" | "stop-shadow" | "disable" | "enable" | "retire" | "restore" }
);

/** Who changes it, when and why. A trial that starts takes `id` as its own. */
export interface ChangeStamp {
  id: string;
  at: number;
  actor: string;
  actorName?: string | undefined;
  reason?: string | undefined;
}

/** A promotion or rollback that names no platform means the one with a trial. All else means `default`. */
export function platformOf({ skill, canaries = {}, shadows = {} }: Release, { action, platform }: Change): Platform {
  if (platform !== undefined) return platform;
  const trials = action === "promote" ? [canaries, shadows] : action === "rollback" ? [canaries] : [];
  const tried = trials.map((each) => Object.keys(each)).find(({ length }) => length > 0) ?? [];
  if (tried.length > 1) refuse(`${skill} is being tried on ${tried.join(" and ")}. Name the platform to ${action}.`);
  return tried[0] ?? DEFAULT_PLATFORM;
}

/** The release after a change, or the same object if it was so already. Throws if the change makes no sense. */
export function changed(history: SkillHistory, change: Change, platform: Platform, stamp: ChangeStamp): Release {
  const { release } = history;
  if (release.retired && !["retire", "restore"].includes(change.action)) {
    refuse(`${release.skill} is retired. Restore it first.`);
  }
  switch (change.action) {
    case "pin":
      checkValue(versionRange, change.range, "INVALID_RELEASE", (_, cause) => `"${change.range}" ${cause}.`);
      return repinned(history, platform, change.range);
    case "unpin":
      return repinned(history, platform, null);
    case "canary": {
      const { version, percent } = change;
      if (!(percent >= 0 && percent <= 100)) refuse(`A canary's percent must be from 0 to 100, not ${percent}.`);
      checkCandidate(history, version, platform);
      const running = own(release.canaries, platform);
      if (running?.version === version && running.percent === percent) return release;
      const canary = { ...(running?.version === version ? running : newTrial(version, stamp)), percent };
      return { ...holding(history, version, platform), canaries: { ...release.canaries, [platform]: canary } };
    }
    case "shadow": {
      if (own(release.shadows, platform)?.version === change.version) return release;
      const shadows = { ...release.shadows, [platform]: newTrial(change.version, stamp) };
      checkCandidate(history, change.version, platform);
      // To hold an older version would take away what a rollback comes back to.
      if (isInReserve(history, change.version, platform)) return { ...release, shadows };
      checkUnserved(history, change.version, platform);
      return { ...holding(history, change.version, platform), shadows };
    }
    case "stop-canary":
      return stopped(release, "canaries", platform, canaryOn(history, platform)?.platform);
    case "stop-shadow":
      return stopped(release, "shadows", platform, shadowOn(history, platform)?.platform);
    case "promote":
      return promoted(history, change.version ?? nextInLine(history, platform), platform);
    case "rollback":
      return rolledBack(
        history,
        { platform, version: change.version },
        {
          at: stamp.at,
          actor: stamp.actor,
          actorName: stamp.actorName,
          reason: stamp.reason,
        },
      );
    case "disable":
    case "enable":
      return switched(release, platform, change.action === "disable");
    case "retire":
      return release.retired ? release : { ...release, retired: true, canaries: {}, shadows: {} };
    case "restore":
      return release.retired ? { ...release, retired: false } : release;
  }
}

function newTrial(version: string, { id, at }: ChangeStamp): Trial {
  return { id, version, since: at };
}

/** A version is a platform's canary or its shadow, and never both. */
function holding(history: SkillHistory, version: string, platform: Platform): Release {
  return withoutTrialsOf(withState(history.release, version, platform, "held"), version, platform);
}

/** A shadow changes no reply. Holding a version that is served would put an older one in its place. */
function checkUnserved(history: SkillHistory, version: string, platform: Platform): void {
  const held = { ...history, release: withState(history.release, version, platform, "held") };
  const serving = [platform, ...platformsNamedIn(history.release)].find(
    (each) => stableVersion(held, each) !== stableVersion(history, each),
  );
  if (serving === undefined) return;
  const cause = `${history.release.skill} ${version} is the stable version on ${serving}, so it can't be a shadow there`;
  refuse(`${cause}. Choose another version, or first pin ${serving} to one.`);
}

function stopped(release: Release, kind: "canaries" | "shadows", platform: Platform, startedOn?: Platform): Release {
  const trials: PerPlatform<Trial> | undefined = release[kind];
  if (own(trials, platform)) return { ...release, [kind]: without(trials, platform) };
  return startedOn ? refuse(`That trial of ${release.skill} was started on ${startedOn}. Stop it there.`) : release;
}

function nextInLine(history: SkillHistory, platform: Platform): string {
  const { release, versions } = history;
  const stable = stableVersion(history, platform);
  const newer = stable ? versions.slice(0, versions.indexOf(stable)) : versions;
  const next =
    own(release.canaries, platform) ??
    canaryOn(history, platform)?.trial ??
    own(release.shadows, platform) ??
    shadowOn(history, platform)?.trial ??
    newer.find(({ version }) => stateOf(release, version, platform) === "held");
  return next?.version ?? refuse(`${release.skill} has no canary, shadow or newer held version on ${platform}.`);
}

function promoted(history: SkillHistory, version: string, platform: Platform): Release {
  checkCandidate(history, version, platform);
  const from = stableVersion(history, platform)?.version ?? null;
  if (from === version) return repinned(history, platform, version);
  // The default's pin will bind the platforms that have none, so their trials of this version end with it.
  const { states, pins } = history.release;
  const bound = Object.keys(platform === DEFAULT_PLATFORM ? (states[version] ?? {}) : {}).filter(
    (other) => !own(pins, other) && stateOf(history.release, version, other) === "held",
  );
  const release = [platform, ...bound].reduce(
    (release, each) => withoutTrialsOf(withState(release, version, each, "active"), version, each),
    history.release,
  );
  return repinned({ ...history, release }, platform, version, from);
}

/** On `default` the switch overrides every platform's own, so that "everywhere" means it. */
function switched(release: Release, platform: Platform, off: boolean): Release {
  const { disabled = {} } = release;
  const everywhere = own(disabled, DEFAULT_PLATFORM) ?? false;
  const present = platform === DEFAULT_PLATFORM ? Object.values(disabled) : [];
  if ([own(disabled, platform) ?? everywhere, ...present].every((each) => each === off)) return release;
  return { ...release, disabled: { ...(platform === DEFAULT_PLATFORM ? {} : disabled), [platform]: off } };
}

function checkCandidate(history: SkillHistory, version: string, platform: Platform): void {
  const { skill } = history.release;
  const candidate =
    history.versions.find((each) => each.version === version) ??
    refuse(`${skill} has no version ${version}. ${listVersions(history, platform)}`);
  if (!isOffered(candidate, platform)) refuse(`The manifest of ${skill} ${version} doesn't offer it on ${platform}.`);
}
