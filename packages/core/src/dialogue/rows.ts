import type { Command } from "../model/command.ts";
import type { QuotedPassage } from "../model/documents.ts";
import { isSensitive } from "../model/mask.ts";
import type { Condition, RowsWanted } from "../model/query.ts";
import { rowsOf } from "../model/rows.ts";
import { openPrompt, type Session, withResult } from "../model/session.ts";
import { answersFromDocuments } from "../model/skill/execution/knowledge.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { translationFor } from "../model/skill/translation.ts";
import type { Task } from "../model/task.ts";
import { sayFromDocuments } from "../reply/passages.ts";
import { renderOutput } from "../reply/plain-output.ts";
import type { Voice } from "../reply/voice.ts";
import type { RequestAnswer } from "../table/answer.ts";
import { answerQuery, answerRequest } from "../table/answer.ts";
import { readAhead } from "../table/cells.ts";
import { columnAt } from "../table/filter.ts";
import { tableOf } from "../table/table.ts";
import type { TurnContext } from "./context.ts";
import { withPageOffer } from "./pages.ts";
import { type Reply, reply } from "./reaction.ts";

/** Answers from the rows of an earlier result, as privately as that was given (G11). */
export async function answerFromRows(
  context: TurnContext,
  session: Session,
  command: Extract<Command, { kind: "show" | "query" | "whichColumn" }>,
): Promise<Reply> {
  const { voice, situation } = context;
  const result = session.results.find(({ ref }) => ref === command.result);
  const skill = result && context.skill(result.skill);
  const missing = reply(session, "answered", context.say("noSuchRow"));
  if (!result) return missing;
  const isPrivate = { private: result.private };

  if (command.kind === "show") {
    const items = rowsOf(result.output)?.items ?? [];
    const focus = command.row < 0 ? items.length + command.row : command.row;
    const item = items[focus];
    if (item === undefined) return missing;
    // "It" is looked for in the newest result, so answers that were worked out since then make way.
    const since = session.results.slice(0, session.results.indexOf(result));
    const results = session.results.flatMap((each) => {
      if (each === result) return { ...each, focus };
      return each.derived && since.includes(each) ? [] : each;
    });
    const markdown =
      skill && answersFromDocuments(skill)
        ? sayFromDocuments(voice, skill.title, { passages: [item as QuotedPassage] })
        : await renderOutput(voice, item, skill && translationFor(skill, voice.language));
    return reply({ ...session, results }, "answered", markdown, isPrivate);
  }

  if (!skill) return missing;
  await readAhead(result.output, situation.timezone);
  const table = () => tableOf(result.output, skill, situation.timezone, voice.language);
  const labelsOf = (keys: string[], named = table()) =>
    keys.map((key) => (named && columnAt(named, key)?.label) ?? key);
  if (command.kind === "whichColumn") {
    return reply(
      session,
      "asked",
      context.say("whichColumn", { ...command, columns: labelsOf(command.columns) }),
      isPrivate,
    );
  }

  const answer = answerQuery(result, skill, command.query, { voice, timezone: situation.timezone });
  const rest = { ...isPrivate, prompt: openPrompt(session) };
  if ("misfit" in answer)
    return reply(session, "declined", context.say("noQuery", { column: labelsOf([answer.column]) }), rest);
  const { unused } = command;
  return reply(withResult(session, answer.result), "answered", withPageOffer(context, session, answer.markdown), {
    ...rest,
    unused,
  });
}

/**
 * Keeps a read's words for when its rows have come. A command and a model's call come with no `unused`, as nothing of
 * them is left to read. Words that may hold a sensitive value aren't kept.
 */
export function rowsWanted(
  { situation }: TurnContext,
  request: { skill: Skill; text: string; unused?: readonly string[] | undefined; where?: Condition[] | undefined },
  task: Task | undefined,
  unused: string[],
): RowsWanted | undefined {
  const { skill, where = task?.rows?.where } = request;
  if (skill.effect !== "read" || isSensitive(skill.input) || skill.execution.runtime === "knowledge") return undefined;
  if (!request.unused) return task?.rows;
  const said = [task?.rows?.text, request.text].filter(Boolean).join(", ");
  // A follow-up carries phrases that were typed before.
  const text = [said, ...unused.filter((phrase) => !said.includes(phrase))].join(", ");
  return { text, unused, where, situation };
}

/** The session and the reply once the latest result has been put to what its request wanted of the rows. */
export async function withRowsWanted(
  voice: Voice,
  session: Session,
  skill: Skill | undefined,
  wanted: RowsWanted | undefined,
): Promise<(Pick<RequestAnswer, "say" | "unused"> & { session: Session }) | undefined> {
  const [source, ...older] = session.results;
  if (source && wanted) await readAhead(source.output, wanted.situation.timezone);
  const answer = source && skill && wanted && answerRequest(voice, source, skill, wanted);
  if (!answer) return undefined;
  const { say, unused, result } = answer;
  const told = { ...session, results: [{ ...source, unused }, ...older] };
  return { say, unused, session: result ? withResult(told, { ...result, unused }) : told };
}
