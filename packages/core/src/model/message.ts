import { digest } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import type { IncomingFile } from "./file.ts";
import type { Content, Filled, Fragment, Origin } from "./fragment.ts";
import type { SessionId } from "./session-id.ts";

/** What one turn answers: its fragments, merged. */
export interface Message {
  /** Names the turn. It is the same when the turn is taken again after a crash. */
  turn: string;
  session: SessionId;
  /** The first fragment, which says who wrote and where the reply goes. */
  origin: Origin;
  text: string;
  /** Some of the text is forwarded or quoted. It can be a value or a request, but no command, yes or unconfirmed write. */
  hasForward?: boolean | undefined;
  /** Words that were struck out have been taken from the text. */
  hasStruck?: boolean | undefined;
  files: IncomingFile[];
  press: string | undefined;
  filled: Filled | undefined;
  /** In place of any words: the connection that the person has just made. */
  connected?: string | undefined;
  /** No fragment names the bot: the person is only known to have been talking to it. */
  overheard: boolean;
  fragments: number;
  firstAt: number;
  lastAt: number;
}

export function merge(session: SessionId, fragments: readonly [Fragment, ...Fragment[]]): Message {
  const [{ content, ...origin }] = fragments;
  const texts = fragments.flatMap((each) => (each.content.kind === "text" ? each.content : []));
  return {
    turn: turnOf(session, origin.id),
    session,
    origin,
    text: texts.map(wordsOf).filter(Boolean).join("\n"),
    hasForward: texts.some(({ forwarded }) => forwarded?.trim()),
    files: texts.flatMap(({ files = [] }) => files),
    press: content.kind === "press" ? content.value : undefined,
    filled: content.kind === "filled" ? content : undefined,
    connected: content.kind === "connected" ? content.connection : undefined,
    overheard: fragments.every(({ addressee }) => addressee === "nobody"),
    fragments: fragments.length,
    firstAt: origin.receivedAt,
    lastAt: Math.max(...fragments.map(({ receivedAt }) => receivedAt)),
  };
}

/** What is forwarded follows in quotation marks, which keep it together as one value. */
export function wordsOf({ text, forwarded = "" }: Extract<Content, { kind: "text" }>): string {
  return [text.trim(), forwarded.trim() && `“${forwarded.trim()}”`].filter(Boolean).join("\n");
}

export function turnOf(session: SessionId, firstFragment: string): string {
  return digest([session, firstFragment]);
}

/** The limit counts characters, not the UTF-16 units of `length`. */
export function isTooLong(text: string, longest: number = LIMITS.messageCharacters): boolean {
  return text.length > longest && [...text].length > longest;
}

export interface Press {
  session: SessionId;
  nonce: string;
  index: number;
}

/** A button's value says whose question it answers, and which. */
export function pressValue({ session, nonce, index }: Press): string {
  return `${session}.${nonce}.${index}`;
}

export function parsePress(value: string): Press | undefined {
  const [, session, nonce, index] = /^([\w:-]+)\.([\w-]+)\.(\d+)$/.exec(value) ?? [];
  return session && nonce ? { session, nonce, index: Number(index) } : undefined;
}

export function formPress(session: SessionId, form: string): string {
  return `form.${session}.${form}`;
}

export function parseFormPress(value: string): { session: SessionId; form: string } | undefined {
  const [, session, form] = /^form\.([\w:-]+)\.([\w-]+)$/.exec(value) ?? [];
  return session && form ? { session, form } : undefined;
}
