import { digest } from "../base/json.ts";
import { says } from "../language/clauses.ts";
import { words } from "../language/words.ts";
import type { Result } from "../model/result.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { flatten } from "../model/skill/parameters.ts";
import { readAhead } from "../table/cells.ts";
import { inContext, lastingConditions, originOf } from "../table/follow-up.ts";
import { isEmpty, LONGEST_QUERY, type QueryReading, readQuery, type TableContext } from "../table/read-query.ts";
import { has, isIdle } from "../table/sentence.ts";
import { tableOf } from "../table/table.ts";
import type { Decision, Question } from "./decision.ts";
import { isExampleOf, namesSkill } from "./own-words.ts";
import { read } from "./read.ts";

/** "Which was the biggest?" is answered from the rows of the last read, with no further call. */
export async function asQuery(question: Question): Promise<Pick<Decision, "command" | "sure"> | undefined> {
  const { session, situation, recent } = question;
  const [skill] = recent;
  const latest = session.results.find((result) => result.skill === skill?.name);
  if (!skill || !latest || question.text.length > LONGEST_QUERY) return undefined;
  // Passages are no rows to be filtered.
  if (skill.execution.runtime === "knowledge") return undefined;
  const { output } = originOf(latest, session.results);
  await readAhead(output, situation.timezone);
  const table = tableOf(output, skill, situation.timezone);
  if (!table?.rows.length) return undefined;

  const { text, reading } = readInTurn(question, { table, skill, situation });
  if (!isAboutRows(question, skill, latest, reading)) return undefined;

  const { values, problems, unused } = await read({ ...question, text }, skill, { known: latest.params });
  const { where, ...operations } = reading.query;
  // The skill's own filter is the surer one: "just design".
  if (Object.keys(values).length > 0 && isEmpty(operations) && unused.length === 0) return undefined;
  const changes = Object.entries(values).some(([name, value]) => {
    const before = flatten(skill.input, latest.params)[name] ?? skill.input.properties?.[name]?.default;
    return before !== undefined && digest(before) !== digest(value);
  });
  // Rows of other dates or another status were never fetched.
  if (changes) {
    const again = { skill: skill.name, params: { ...latest.params, ...values }, problems };
    const rest = {
      unused: [...(latest.unused ?? []), ...unused],
      where: lastingConditions(session.results, skill.name, values),
    };
    return { command: { kind: "start", ...again, ...rest }, sure: false };
  }

  const [ambiguity] = reading.ambiguities;
  if (ambiguity) {
    const columns = ambiguity.columns.map(({ key }) => key);
    const given = text.slice(ambiguity.start, ambiguity.end);
    return { command: { kind: "whichColumn", result: latest.ref, given, columns }, sure: false };
  }
  const { source, query } = inContext(reading, latest, session.results);
  const unread = reading.unread.map(({ start, end }) => text.slice(start, end));
  return {
    command: { kind: "query", result: source.ref, query, unused: [...(latest.unused ?? []), ...unread] },
    sure: unread.length === 0,
  };
}

/** A message that only names a column may answer the question which column the one before was about. */
function readInTurn({ text, session }: Question, context: TableContext): { text: string; reading: QueryReading } {
  const reading = readQuery(text, context);
  const [name, ...others] = reading.marks.filter((mark) => !isIdle(mark) && !has(mark, "by"));
  const [chosen] = name?.columns?.length === 1 && others.length === 0 ? name.columns : [];
  const before = session.recent.at(-1)?.user ?? "";
  const wasAsked = chosen && readQuery(before, context).ambiguities.some(({ columns }) => columns.includes(chosen));
  return wasAsked ? { text: before, reading: readQuery(before, context, { chosen }) } : { text, reading };
}

function isAboutRows({ text, ranking }: Question, skill: Skill, latest: Result, reading: QueryReading): boolean {
  const { query, unread, ambiguities, marks } = reading;
  const best = ranking.fitting[0]?.skill;
  const rival = best?.name === skill.name ? undefined : best;
  const points = marks.some((mark) => has(mark, "those"));
  const asksForAll = latest.derived && marks.some((mark) => has(mark, "whole"));
  if ((isEmpty(query) && ambiguities.length === 0 && !asksForAll) || (rival && isExampleOf(rival, text))) return false;

  // One phrase may be left out, and is named. As the first, it is rather a verb: "delete the late ones".
  const unknown = unread.filter((span) => !ambiguities.some(({ start }) => start >= span.start && start < span.end));
  const opening = marks.find((mark) => !has(mark, "aside"));
  if (unknown.length > 1 || (unknown[0] && (rival || ranking.barred || unknown[0].start === opening?.start)))
    return false;
  const { where, show, ...operations } = query;
  if (unknown[0] && !where && isEmpty(operations)) return false;
  if (points || says("continuation", text)) return true;

  // "How many customers?" names a column of the orders, and a skill that knows them all.
  const onlyNames = !where && !query.sort && !marks.some((mark) => has(mark, "per", "by", "sum", "average"));
  if (rival && onlyNames && namesSkill(words(text), rival)) return false;
  // A request that names its skill and leans on nothing is complete in itself, and gets fresh rows.
  const isWhole = isEmpty(operations) ? !show : ranking.sure && Object.keys(latest.params).length === 0;
  return !(isWhole && best?.name === skill.name && namesSkill(words(text), skill));
}
