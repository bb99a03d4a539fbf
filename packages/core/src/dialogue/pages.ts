import { paragraphs } from "../base/markdown.ts";
import type { Result } from "../model/result.ts";
import type { Session } from "../model/session.ts";
import { lastingConditions } from "../table/follow-up.ts";

import type { TurnContext } from "./context.ts";

/** The latest result that a skill gave, if it has a further page. Answers that were worked out from it don't count. */
export function pagedResult({ results }: Session): Result | undefined {
  const latest = results.find(({ derived }) => !derived);
  return latest?.next && latest;
}

/** Whatever is said of one page, a count or a sum above all, must not pass for the whole. */
export function withPageOffer(context: TurnContext, session: Session, markdown: string): string {
  return paragraphs(markdown, pagedResult(session) !== undefined && context.say("morePages"));
}

/** The same read again, with the same filters. It was agreed to before, if it had to be. */
export function requestForNextPage(context: TurnContext, session: Session) {
  const result = pagedResult(session);
  const skill = result && context.skill(result.skill);
  if (!result?.next || skill?.effect !== "read") return undefined;
  const { params, unused = [], next: page } = result;
  const where = lastingConditions(session.results, skill.name);
  return {
    kind: "start" as const,
    skill,
    params,
    problems: [],
    unused,
    where,
    page,
    private: result.private,
    confirmed: skill.confirm,
  };
}
