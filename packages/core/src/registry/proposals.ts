import { SkillwayError } from "../base/errors.ts";
import { didYouMean } from "../base/yaml-document.ts";
import { DEFAULT_PLATFORM, type Platform } from "../model/platform.ts";
import type { AuditEntry, Release } from "../model/release.ts";
import type { RegistryChange } from "../ports/store.ts";
import type { Catalogue } from "./catalogue.ts";
import { type Change, type ChangeStamp, changed, platformOf } from "./changes.ts";
import { withoutSpentShadows } from "./edits.ts";
import type { History } from "./resolve.ts";
import { effectsOf, settingsOn } from "./status.ts";

export function historyOf({ histories }: Catalogue, skill: string): History {
  const history = histories.get(skill);
  if (history) return history;
  throw new SkillwayError(
    "NOT_FOUND",
    `No skill named "${skill}" is published${didYouMean(skill, [...histories.keys()]) || "."}`,
  );
}

/** Throws if the release has moved on since the author saw it. */
export function checkRevision({ skill, revision }: Release, seen: number | undefined): void {
  if (seen === undefined || seen === revision) return;
  const cause = `it is at revision ${revision}, not ${seen}`;
  throw new SkillwayError("CONFLICT", `Someone else has changed ${skill}: ${cause}. Reload it and try again.`);
}

/** What the store is given: the release at its next revision, and the audit entry. */
export function proposal(
  release: Release,
  stamp: ChangeStamp,
  audit: Pick<AuditEntry, "action" | "platform" | "before" | "after" | "effects" | "withdrawn">,
): RegistryChange {
  return {
    release: { ...release, revision: release.revision + 1 },
    audit: { ...stamp, skill: release.skill, ...audit },
  };
}

/** Undefined when there is nothing to change. */
export function propose(
  history: History,
  change: Change,
  stamp: ChangeStamp,
  platforms: readonly Platform[],
): RegistryChange | undefined {
  const { action } = change;
  const platform: Platform = platformOf(history.release, change);
  const edited = changed(history, change, platform, stamp);
  if (edited === history.release) return undefined;
  const release = withoutSpentShadows({ ...history, release: edited });

  const effects = effectsOf(history, { ...history, release }, platforms);
  // A change on `default` may alter only other platforms, as when it enables the one that was disabled.
  const unseen = { before: settingsOn(history, platform), after: settingsOn({ ...history, release }, platform) };
  const { before, after } = effects.find((each) => each.platform === platform) ?? effects[0] ?? unseen;
  const pins = (action === "pin" || action === "unpin") && { before: before.pin, after: after.pin };
  const withdrawn = action === "rollback" ? release.withdrawals?.[0]?.version : undefined;
  const everywhere = platform === DEFAULT_PLATFORM && ["disable", "enable", "retire", "restore"].includes(action);
  return proposal(release, stamp, {
    action,
    platform: everywhere ? undefined : platform,
    before,
    after,
    ...pins,
    effects,
    withdrawn,
  });
}
