import { SkillwayError } from "../../base/errors.ts";
import type { Json, JsonObject } from "../../base/json.ts";
import type { ModelMessage, Tool } from "../../model/llm.ts";
import { MASK } from "../../model/mask.ts";
import type { Result } from "../../model/result.ts";
import type { Exchange, Session } from "../../model/session.ts";
import { NOT_RUN, type Round, refsOf, type ToolAnswer, type Transcript } from "../../model/transcript.ts";
import { estimateTokens } from "../../model/usage.ts";
import type { Question } from "../decision.ts";
import { ToolOffer } from "./offer.ts";
import { referableResults } from "./references.ts";
import { PromptRoom } from "./room.ts";
import { DATA_HEADING, rulesFor, today } from "./rules.ts";
import { DETAILS, type SessionView, viewOf } from "./session-view.ts";

export interface ModelPrompt {
  messages: ModelMessage[];
  tools: Tool[];
  /** What it holds that programs wrote, which is where the model's figures may come from (G8). */
  facts: Json[];
  /** It may hold something private. */
  private: boolean;
}

/** Each result as the model is shown it, by its ref. */
type Lines = ReadonlyMap<string, JsonObject>;

/** The most of the room that is left which results may take, so that they can't crowd out all else. */
const RESULTS_SHARE = 0.85;

const AFTER_PAUSE = { note: "Where a result's params differ from your call, the person changed them. Theirs stand." };

/** Fills the token budget with what matters most. Throws when even the essentials don't fit. */
export function promptFor(question: Question, transcript: Transcript): ModelPrompt {
  const { session, tokenBudget } = question;
  const view = viewOf(question);
  const room = new PromptRoom(tokenBudget);
  const offer = new ToolOffer(question, transcript, room);
  const rules = `${rulesFor(question.replies)}\n\n${DATA_HEADING}`;
  const situation = [
    today(question.situation),
    ...view.pending,
    ...view.attached,
    ...(transcript.paused ? [AFTER_PAUSE] : []),
  ];
  const bare = messagesOf(transcript, new Map()).map((message) => ({ ...message, original: undefined }));
  if (!room.admits([rules, situation, bare]) || !offer.admitLikeliest()) {
    throw new SkillwayError("TOO_LARGE", `The message and its likeliest skill don't fit in ${tokenBudget} tokens.`);
  }

  const made = refsOf(transcript.rounds);
  const results = referableResults(session, transcript);
  const current = results.filter(({ ref }, index) => made.includes(ref) || index === 0);
  const exchanges = exchangesBefore(transcript, view.recent).map(messagesOfExchange).reverse();
  const currentLines = admitResults(room, view, current);
  const history = room.admitLeading(exchanges.slice(0, 1));
  offer.admitRest();
  if (history.length > 0) history.push(...room.admitLeading(exchanges.slice(1)));
  const summary = room.admitLeading(view.summary);
  const lines = new Map([
    ...currentLines,
    ...admitResults(
      room,
      view,
      results.filter((each) => !current.includes(each)),
    ),
  ]);

  const earlier = [...lines].flatMap(([ref, line]) => (made.includes(ref) ? [] : line));
  const data = [
    ...situation,
    ...(offer.named.length > 0 ? [{ other_tools: offer.named }] : []),
    ...summary,
    ...earlier,
  ];
  const system: ModelMessage = {
    role: "system",
    text: [rules, ...data.map((line) => JSON.stringify(line))].join("\n"),
  };
  const told = transcript.rounds
    .flatMap(({ answers }) => answers)
    .flatMap((each) => (each?.kind === "note" || each?.kind === "complaint" ? each.text : []));
  const prose = [
    ...view.recent.map(({ bot }) => bot),
    ...offer.skills.flatMap(({ name, description }) => [name, description]),
  ];
  return {
    messages: [system, ...history.reverse().flat(), ...messagesOf(transcript, lines)],
    tools: offer.tools,
    facts: [...situation, ...lines.values(), ...told, ...prose],
    private: holdsPrivate(session),
  };
}

/** Each as fully as its share of the room allows. The smallest go first, and leave what they don't need to the rest. */
function admitResults(room: PromptRoom, view: SessionView, results: readonly Result[]): Lines {
  const spare = room.left * (1 - RESULTS_SHARE);
  const bySize = results
    .map((result) => ({ result, size: estimateTokens(result.output) }))
    .sort((a, b) => a.size - b.size);
  const lines = new Map<string, JsonObject>();
  for (const [index, { result }] of bySize.entries()) {
    const share = (room.left - spare) / (bySize.length - index);
    const fitting = DETAILS.find((detail) => estimateTokens(view.result(result, detail)) <= share);
    const line = view.result(result, fitting ?? DETAILS[4]);
    if (room.admits(`${JSON.stringify(line)}\n`)) lines.set(result.ref, line);
  }
  return lines;
}

function messagesOf({ text, rounds }: Transcript, lines: Lines): ModelMessage[] {
  const textOf = (answer: ToolAnswer | null = null): string => {
    if (answer?.kind !== "result") return answer ? answer.text : textOf(NOT_RUN);
    return JSON.stringify(lines.get(answer.ref) ?? { result: answer.ref, note: "There is no room to show it." });
  };
  // Servers demand an answer to every call.
  const ofRound = ({ reply, answers }: Round): ModelMessage[] =>
    reply.calls.length === 0
      ? [reply, { role: "user", text: `(From the program, not the person.) ${textOf(answers[0])}` }]
      : [
          reply,
          ...reply.calls.map(
            ({ id }, place): ModelMessage => ({ role: "tool", callId: id, text: textOf(answers[place]) }),
          ),
        ];
  return [{ role: "user", text }, ...rounds.flatMap(ofRound)];
}

/** After a pause, the transcript itself tells what has happened since its message. */
function exchangesBefore({ text, paused }: Transcript, recent: Exchange[]): Exchange[] {
  const own = paused ? recent.findLastIndex(({ user }) => user !== "" && text.startsWith(user)) : -1;
  return own === -1 ? recent : recent.slice(0, own);
}

function messagesOfExchange({ user, bot }: Exchange): ModelMessage[] {
  // Some servers refuse an empty message.
  return [
    { role: "user", text: user || "…" },
    { role: "assistant", text: bot || "…", calls: [] },
  ];
}

function holdsPrivate({ results, recent, tasks }: Session): boolean {
  const prompts = tasks.map(({ prompt }) => prompt);
  return [...results, ...prompts, ...recent.filter(({ bot }) => bot !== MASK)].some((each) => each.private);
}
