import type { JsonObject } from "../base/json.ts";
import type { Envelope } from "./envelope.ts";
import type { StoredFile } from "./file.ts";
import type { Address } from "./fragment.ts";

export interface Button {
  /** Plain text, at most 75 characters. */
  label: string;
  /** Opaque, at most 100 characters. It comes back as a `press`. */
  value: string;
  /** `quiet` buttons belong to no question, and should look like an aside. */
  style: "primary" | "default" | "quiet";
  /** Its press goes to `Inbox.openForm`. Only an adapter with `forms` gets one. Its value has at most 80 characters. */
  opensForm?: true | undefined;
  /** It is one of a result's `actions`: anyone who sees it may press it, at any time, and a press doesn't spend it. */
  lasting?: true | undefined;
}

export interface PendingCall {
  skill: string;
  params: JsonObject;
  missing: string[];
  awaiting: "params" | "confirmation" | "approval" | "choice" | "connection";
}

/** What a turn did, for a program that is waiting for it. */
export interface TurnReport {
  calls: Envelope[];
  pending: PendingCall | null;
  tokens: number;
  /** The parts of the request that were applied nowhere, as typed. */
  unused?: string[] | undefined;
  /** What its calls attached, and the tables that were asked for as files. */
  files?: StoredFile[] | undefined;
  /** The turn that serves the message's next request, and follows at once. */
  next?: string | undefined;
  /** It answers no message, but tells how a job stands. */
  isNews?: true | undefined;
  /** Set when the message was turned away unread. */
  refused?: "RATE_LIMITED" | "TOO_LARGE" | undefined;
}

export interface QuestionRef {
  /** That of the question. */
  nonce: string;
  /** The `writtenAt` of the message that led to the question. */
  after: number | undefined;
}

/** A message in the outbox: a reply or one part of it, within the platform's limits. */
export interface Outgoing {
  /** The same on every attempt: use it as the platform's idempotency key. At most 25 characters. */
  id: string;
  /** The turn that it answers. Absent for a message sent outside a turn. */
  turn?: string | undefined;
  address: Address;
  /** The account that it is for. Absent for a message to a channel. */
  to?: string | undefined;
  /** CommonMark with tables and strikethrough. `parseMarkdown` gives its tree. */
  markdown: string;
  buttons: Button[];
  /**
   * Set on a message that only hands this file over, and has no buttons. Post the file in place of the Markdown, with
   * the bytes from `Inbox.readFile`. Where that can't be done, or others would see a `private` file, send the Markdown:
   * it holds a download link that expires.
   */
  file?: StoredFile | undefined;
  /** In a shared channel, only `to` may see it. */
  private: boolean;
  /** The conversation's language, for any words that the adapter adds. */
  language?: string | undefined;
  /** A language model wrote some of its words. For a platform that labels such messages. */
  generated?: true | undefined;
  createdAt: number;
  /** Above 0, an earlier attempt failed or was cut short, and may have landed all the same. */
  attempts: number;
  notBefore?: number | undefined;
  /** The `id` of an earlier message to this address, whose place it takes if the adapter can `replace`. */
  replaces?: string | undefined;
  /** Set if a later message may take this one's place: until when an adapter must be able to find it again. */
  replaceableUntil?: number | undefined;
  /** Set if it puts a question. The core's own, to tell whether an answer was written after it was shown. */
  asks?: QuestionRef | undefined;
  /** Set if people can act on it. The core's own, to tell what a reply to it is about. */
  posting?: string | undefined;
  /** Only in the answer to an `immediate` message. */
  report?: TurnReport | undefined;
}
