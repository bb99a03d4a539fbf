import { SkillwayError } from "../base/errors.ts";
import type { Settings } from "../model/settings.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ChangeStamp } from "./changes.ts";
import { refuse } from "./edits.ts";
import { historyOf, propose } from "./proposals.ts";
import { own } from "./resolve.ts";
import { statusOn } from "./status.ts";
import type { Applied } from "./views.ts";

/** Works out what the pins of skillway.yaml would change. Throws with every pin that can't be set. */
export function planPins(
  before: Catalogue,
  pins: Settings["pins"],
  stamp: ChangeStamp,
): Omit<Applied, "warnings"> & { after: Catalogue } {
  const wanted = Object.entries(pins).flatMap(([platform, ranges]) =>
    Object.entries(ranges).map(([skill, range]) => ({ skill, platform, range })),
  );
  const differing = wanted.filter(
    ({ skill, platform, range }) => own(before.histories.get(skill)?.release.pins, platform) !== range,
  );

  let after = before;
  const problems: string[] = [];
  for (const { skill, platform, range } of differing) {
    try {
      const change = propose(historyOf(after, skill), { action: "pin", platform, range }, stamp, [platform]);
      if (change) after = after.with(change);
    } catch (error) {
      if (!(error instanceof SkillwayError)) throw error;
      problems.push(`pins.${platform}.${skill}: ${error.message}`);
    }
  }
  if (problems.length > 0) refuse(problems.join("\n"));

  const changes = differing.map(({ skill, platform, range }) => {
    const [was, now] = [statusOn(historyOf(before, skill), platform), statusOn(historyOf(after, skill), platform)];
    return { skill, platform, before: was.pin, after: range, served: { before: was.version, after: now.version } };
  });
  const unlisted = before.byName.flatMap(({ release: { skill, pins: set } }) =>
    Object.entries(set).flatMap(([platform, range]) =>
      range && !own(own(pins, platform), skill) ? { skill, platform, range } : [],
    ),
  );
  return { changes, unlisted, after };
}
