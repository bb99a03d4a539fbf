import { mapInSlices } from "../base/event-loop.ts";
import { LIMITS } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import type { TurnContext } from "../dialogue/context.ts";
import { directAction } from "../dialogue/direct-action.ts";
import { withPageOffer } from "../dialogue/pages.ts";
import type { Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import { requestsIn } from "../dialogue/requests.ts";
import { splitOffFile } from "../language/short-answer.ts";
import { isFiller } from "../language/vocabulary.ts";
import { stem, words } from "../language/words.ts";
import type { Caller } from "../model/caller.ts";
import type { StoredFile } from "../model/file.ts";
import type { Message } from "../model/message.ts";
import type { Result } from "../model/result.ts";
import { rowsOf } from "../model/rows.ts";
import type { Session } from "../model/session.ts";
import { openPrompt } from "../model/session.ts";
import { answersFromDocuments } from "../model/skill/execution/knowledge.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { firstPage, withNote } from "../reply/page.ts";
import type { Voice } from "../reply/voice.ts";
import { readAhead } from "../table/cells.ts";
import { csvOf, sheetsOf } from "../table/csv.ts";
import type { Turn, TurnParts } from "./parts.ts";

/** What a reply still shows of a table that comes as a file. */
const GLIMPSE = { rows: 10, characters: 3000, marks: 1200 };

interface Recipient {
  caller: Pick<Caller, "id" | "standing" | "timezone">;
  voice: Voice;
}

/** Takes "as a CSV" off a request, unless those words may be for its skill: one that changes things, or speaks of them. */
export async function withoutFileWish(context: TurnContext, session: Session, message: Message): Promise<Message> {
  const split = session.tasks[0]?.awaiting.kind === "params" ? undefined : splitOffFile(message.text);
  if (!split || directAction(context, session, message)) return message;
  // Of several requests, only one asked for it, and it does so again in its own turn.
  if ((await requestsIn(context, session, { ...message, text: split.request })).further.length > 0) return message;
  const bestFor = async (text: string) => (await context.router.rank(text, context.skills())).fitting[0]?.skill;
  const skill = (await bestFor(message.text)) ?? (await bestFor(split.request));
  // With no skill in sight, no model to find one and no result at hand, there will be no table: "download Zoom".
  const isForTable = skill ? !mayTake(skill, split.wish) : context.router.hasModel || session.results.length > 0;
  return isForTable ? { ...message, text: split.request } : message;
}

function mayTake(skill: Skill, wish: string): boolean {
  const { name, effect, title, description, examples, input } = skill;
  const own = new Set(words(JSON.stringify([name, title, description, examples, input])).map(stem));
  const speaksOfIt = words(wish).some((word) => !isFiller(word) && own.has(stem(word)));
  return effect !== "read" || answersFromDocuments(skill) || speaksOfIt;
}

export function offersFile({ results: [result] }: Session, { standing }: Pick<Caller, "standing">): boolean {
  return standing !== "anonymous" && rowsOf(result?.output ?? null) !== undefined;
}

/** Answers "as a file", as privately as the result was given (G11). */
export async function sayAsFile(parts: TurnParts, { context, before: session }: Turn): Promise<Reply> {
  const [result] = session.results;
  const { markdown, files } = await tableFiles(parts, context, result, result && context.skill(result.skill));
  return reply(session, "answered", withPageOffer(context, session, markdown), {
    files,
    private: result?.private,
    prompt: openPrompt(session),
  });
}

/** Gives a request its table as a file if it asked for that, now or before the questions that it led to. */
export async function withTableFiles(parts: TurnParts, turn: Turn, done: Reply): Promise<Reply> {
  const { context, before } = turn;
  const waits = (turn.wantsFile || (before.wantsFile && !done.call)) && openPrompt(done.session) !== undefined;
  const [result] = done.session.results;
  const isNew = result !== undefined && result.ref !== before.results[0]?.ref;
  const session = { ...done.session, wantsFile: (waits && !isNew) || undefined };
  if (!turn.wantsFile || !isNew || result.error || result.files) return { ...done, session };
  return {
    ...done,
    session,
    ...(await inPlaceOfTable(parts, context, result, context.skill(result.skill), done.markdown)),
  };
}

/** The reply with only the first rows of its table, and all of them in a file. */
export async function inPlaceOfTable(
  parts: TurnParts,
  asker: Recipient,
  result: Result,
  skill: Skill | undefined,
  whole: string,
) {
  const { markdown, files } = await tableFiles(parts, asker, result, skill);
  const page = files.length > 0 ? firstPage(whole, GLIMPSE) : undefined;
  return { files, markdown: page ? withNote(page, markdown) : paragraphs(whole, markdown) };
}

/** A kept result is masked, and so is what is made from it. */
async function tableFiles(
  { calls }: TurnParts,
  { caller, voice }: Recipient,
  result: Result | undefined,
  skill: Skill | undefined,
): Promise<{ markdown: string; files: StoredFile[] }> {
  if (caller.standing === "anonymous") return { markdown: voice.say("tableAnonymous"), files: [] };
  if (result) await readAhead(result.output, caller.timezone);
  const sheets = result && skill ? sheetsOf(result, skill, voice, caller.timezone).slice(0, LIMITS.files) : [];
  const uploads = await mapInSlices(sheets, (sheet) => ({
    name: `${sheet.name}.csv`,
    body: Buffer.from(csvOf(sheet)),
  }));
  const files = await Promise.all(uploads.map((upload) => calls.files.make(caller, upload, result?.private === true)));
  const rows = sheets.reduce((sum, { lines }) => sum + lines.length - 1, 0);
  return { files, markdown: voice.say(files.length > 0 ? "tableAsFile" : "noTable", { rows }) };
}
