import { isDeepStrictEqual } from "node:util";
import { isStoredFile, type Json, type JsonObject, parseMarkdown, type Trace, type TurnReport } from "@skillway/core";
import { toString as plainText } from "mdast-util-to-string";
import type { GoldenTurn } from "./case.ts";
import type { Withheld } from "./stubbing-runtime.ts";

/** What the engine made of one message. */
export interface Observed {
  markdown: string;
  report: TurnReport;
  trace: Trace | undefined;
  withheld: readonly Withheld[];
  /** The turn left pending just what it found pending. */
  stalled: boolean;
  ms: number;
}

/** Each mark is absent where the turn gives no occasion for it. */
export interface Marks {
  /** The right skill was chosen, or rightly none. */
  selected?: boolean;
  /** The right skill was among the router's candidates. */
  recalled?: boolean;
  /** A call was made, or put up for confirmation, where none should have been. */
  falseCall?: boolean;
  /** One for each expected parameter, given the right skill. */
  params?: boolean[];
  /** Given the right call, it ended as expected and the reply held what it should. */
  executed?: boolean;
}

export interface TurnResult extends Marks {
  user: string;
  /** The `call` is the router's work, and its `execution` the skill's. */
  fault?: { stage: "call" | "execution"; message: string };
  tokens: number;
  ms: number;
}

export interface CaseResult {
  id: string;
  file: string;
  tags: string[];
  passed: boolean;
  turns: TurnResult[];
}

export function judgeTurn(turn: GoldenTurn, owner: string, seen: Observed): TurnResult {
  const base = { user: turn.user, tokens: seen.report.tokens, ms: seen.ms };
  const { marks, wrong } = judgeCall(turn, owner, seen);
  if (wrong) return { ...base, ...marks, fault: { stage: "call", message: wrong } };
  if (!hasExecution(turn, seen)) return { ...base, ...marks };
  const message = executionFault(turn, seen);
  return { ...base, ...marks, executed: !message, ...(message && { fault: { stage: "execution", message } }) };
}

function judgeCall(turn: GoldenTurn, owner: string, seen: Observed): { marks: Marks; wrong: string | undefined } {
  if (!turn.calls && !turn.asks && !turn.declines) return { marks: {}, wrong: undefined };
  const { calls, question, waiting } = endOf(seen);
  const called = calls.map(({ skill }) => skill);
  const unless = (right: boolean, wanted: string) => (right ? undefined : `expected ${wanted}, but ${describe(seen)}`);

  if (turn.declines || turn.calls?.length === 0) {
    const selected = turn.declines ? hasDeclined(seen) : called.length === 0;
    const marks = { selected, falseCall: called.length > 0 };
    return { marks, wrong: unless(selected, turn.declines ? "a decline" : "no call") };
  }

  const chosen = question?.awaiting === "params" && called.length === 0 ? [question] : calls;
  const asked = turn.asks === true ? !!question : sameNames(question?.missing ?? [], turn.asks ?? []);
  const named = turn.calls ?? (turn.skill && [turn.skill]);
  const skills = named || (asked && question ? [question.skill] : [owner]);
  const selected =
    named || !asked
      ? sameNames(
          chosen.map(({ skill }) => skill),
          skills,
        )
      : true;
  const given: JsonObject = Object.assign({}, ...chosen.map(({ params }) => withFileNames(params)));
  const params = Object.entries(selected ? (turn.params ?? {}) : {}).map(([name, value]) => {
    const got = Object.hasOwn(given, name) ? (given[name] ?? null) : null;
    return sameValue(got, value) ? undefined : `${name} is ${shown(got)}, not ${shown(value)}`;
  });

  const candidates = new Set([...(seen.trace?.candidates ?? []), ...chosen].map(({ skill }) => skill));
  const marks = {
    selected,
    recalled: skills.every((skill) => candidates.has(skill)),
    ...(turn.asks && { falseCall: called.length > 0 }),
    params: params.map((fault) => !fault),
  };
  const ending = turn.calls
    ? unless(selected && called.length > 0, `a call of ${skills.join(" and ")}`)
    : unless(
        selected && asked && called.length === 0,
        `a question${Array.isArray(turn.asks) ? ` for ${turn.asks.join(", ")}` : ""}`,
      );
  const confirmation = unless(
    (turn.confirms ?? waiting) === waiting,
    turn.confirms ? "a confirmation" : "no confirmation",
  );
  return { marks, wrong: ending ?? (params.filter(Boolean).join("; ") || confirmation) };
}

/** A model may decline in words of its own. */
function hasDeclined({ trace }: Observed): boolean {
  return trace?.outcome === "declined" || trace?.decision === "answer";
}

/** A call that this turn put up for confirmation or approval counts as made: the router's work on it is done. */
function endOf({ report: { calls, pending }, stalled }: Observed) {
  const isQuestion = pending?.awaiting === "params" || pending?.awaiting === "choice";
  const ready = pending && !isQuestion && !stalled && calls.length === 0 ? [pending] : [];
  return {
    calls: [...calls, ...ready],
    question: isQuestion ? pending : undefined,
    waiting: ready.length > 0 || pending?.awaiting === "approval",
  };
}

/** A write with no stub has no execution to judge, unless the turn expects something of it. */
function hasExecution({ replyHas, error }: GoldenTurn, { report, withheld }: Observed): boolean {
  if (withheld.some(({ why }) => why === "absent")) return false;
  return !!replyHas || !!error || (withheld.length === 0 && report.calls.some(({ status }) => status !== "pending"));
}

function executionFault(turn: GoldenTurn, { report, markdown, withheld: [write] }: Observed): string | undefined {
  if (write?.why === "connection") return `${write.skill} uses a connection, so it never runs here: give it a stub`;
  if (write) return `${write.skill} is a write, which never runs here: give it a stub`;
  const [error] = report.calls.flatMap((call) => (call.status === "error" ? [call.error] : []));
  if (error && error.code !== turn.error) return `the call failed with ${error.code}: ${error.message}`;
  if (!error && turn.error) return `expected the error ${turn.error}, but there was none`;
  const reply = parseMarkdown(markdown)
    .children.map((block) => plainText(block))
    .join("\n");
  const absent = turn.replyHas?.find((text) => !reply.includes(text) && !markdown.includes(text));
  return absent && `the reply lacks ${shown(absent)}: it is ${shown(reply.slice(0, 200))}`;
}

function describe(seen: Observed): string {
  const { calls, question } = endOf(seen);
  if (calls.length > 0)
    return `it called ${calls.map(({ skill, params }) => `${skill} ${shown(params)}`).join(" and ")}`;
  if (seen.trace?.outcome === "declined") return "it declined";
  if (question?.awaiting === "choice") return "it asked which skill was meant";
  if (question) return `${question.skill} asked for ${question.missing.join(", ")}`;
  return `it said ${shown(seen.markdown.slice(0, 200))}`;
}

function sameNames(a: readonly string[], b: readonly string[]): boolean {
  return isDeepStrictEqual(new Set(a), new Set(b));
}

/** Free text arrives as it was typed, so its case isn't held against it. */
function sameValue(a: Json, b: Json): boolean {
  return typeof a === "string" && typeof b === "string" ? a.toLowerCase() === b.toLowerCase() : isDeepStrictEqual(a, b);
}

function shown(value: Json): string {
  return value === null ? "unset" : JSON.stringify(value);
}

/** A case knows a file by its name. */
function withFileNames(params: JsonObject): JsonObject {
  const named = (value: Json): Json =>
    Array.isArray(value) ? value.map(named) : isStoredFile(value) ? value.name : value;
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, named(value)]));
}
