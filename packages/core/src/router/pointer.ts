import { LANGUAGES } from "../language/languages.ts";
import { blank, type Span, spanOf } from "../language/words.ts";

/** Which of some rows are meant, by their places alone. */
export type Places =
  /** "those", "it", and "the overdue ones", which without the description are none. */
  | { kind: "all" | "it" | "described" }
  /** Counted from 0. -1 is the last. */
  | { kind: "nth"; positions: number[] }
  | { kind: "leading" | "trailing"; count: number };

/** How a message points at what was listed before. */
export type Pointer = Places & {
  /** The stretch of the message that may describe the rows. */
  scope: Span;
  /** The words that have done their job by pointing, and describe nothing. */
  spent: Span[];
  /** The word that stands for all the rows, such as "those". */
  word?: string | undefined;
  /** "all but the second" */
  except?: Pointer;
};

const RULES = LANGUAGES.map(({ pointers }) => pointers);
const NUMERALS = RULES.flatMap(({ numerals }) => numerals);
const TURNED_DOWN = new RegExp(RULES.map(({ turnedDown }) => turnedDown.source).join("|"), "g");
const LONGEST = { message: 500, bare: 60 };

export function pointerIn(message: string): Pointer | undefined {
  // A letter that grows in lower case would shift the spans.
  const lower = message.slice(0, LONGEST.message).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const reason = firstMatch("reason", lower);
  const unreasoned = lower.slice(0, reason?.index);
  const turnedDown = [...unreasoned.matchAll(TURNED_DOWN)];
  const exception = firstMatch("except", unreasoned);
  const spent = [...turnedDown, exception].flatMap((match) => (match ? spanOf(match) : []));
  const text = blank(unreasoned, spent);
  if (!exception) return pointerWithin(text, { start: 0, end: text.length }, spent);

  const [head, tail] = [
    { start: 0, end: exception.index },
    { start: spanOf(exception).end, end: text.length },
  ];
  return {
    ...(pointerWithin(text, head, spent) ?? { kind: "all", scope: head, spent }),
    except: pointerWithin(text, tail, spent) ?? { kind: "described", scope: tail, spent },
  };
}

function pointerWithin(whole: string, scope: Span, spent: Span[]): Pointer | undefined {
  const text = whole.slice(scope.start, scope.end);
  const at = (match: RegExpExecArray) => {
    const start = scope.start + match.index;
    return { scope, spent: [...spent, { start, end: start + match[0].length }] };
  };
  const run = firstMatch("run", text);
  if (run)
    return { kind: run.groups?.trailing ? "trailing" : "leading", count: numberOf(run.groups?.count), ...at(run) };
  for (const { places, place } of RULES) {
    const list = places.map((pattern) => pattern.exec(text)).find((match) => match !== null);
    if (!list) continue;
    const positions = [...list[0].matchAll(place)].map((each) => (each.groups?.last ? -1 : numberOf(each[0]) - 1));
    if (positions.length > 0) return { kind: "nth", positions, ...at(list) };
  }
  const kind = (["described", "all", "it"] as const).find((each) => firstMatch(each, text));
  return kind && { kind, scope, spent, word: firstMatch("all", text)?.[0].trim() };
}

const SHOWING = new RegExp(RULES.map(({ showing }) => showing.source).join("|"), "gi");

/** The position that a message names, when it does nothing else: "the second one", "show me number 3". */
export function positionIn(message: string): number | undefined {
  const text = message.trim();
  const pointer = text.length <= LONGEST.bare ? pointerIn(text) : undefined;
  if (pointer?.kind !== "nth" || pointer.positions.length > 1 || pointer.except) return undefined;
  const rest = blank(text, pointer.spent.slice(-1)).replace(SHOWING, "");
  return /[\p{L}\p{N}]/u.test(rest) ? undefined : pointer.positions[0];
}

function firstMatch(
  rule: "run" | "except" | "reason" | "described" | "all" | "it",
  text: string,
): RegExpExecArray | undefined {
  return RULES.map((rules) => rules[rule].exec(text)).find((match) => match !== null);
}

function numberOf(word = ""): number {
  return Math.max(...NUMERALS.map((names) => names.indexOf(word))) + 1 || Number.parseInt(word, 10);
}
