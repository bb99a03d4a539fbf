import type { JsonObject } from "../base/json.ts";
import type { Account } from "./caller.ts";
import type { IncomingFile } from "./file.ts";
import type { Platform } from "./platform.ts";

/** A place to talk, with all that is needed to answer there later, from any process. */
export interface Address {
  platform: Platform;
  tenant: string;
  channel: string;
  /** The thread that a reply goes to. For a top-level message, the thread that the reply would open. */
  thread?: string | undefined;
  /** Whether other people read along. */
  shared: boolean;
  /** Whatever else the adapter needs to send here. The core only keeps it. */
  route?: JsonObject | undefined;
}

export type Content =
  /** As the person meant it: mentions, links and escapes resolved, the bot's own mention removed. */
  | {
      kind: "text";
      /** Of its styles it keeps only those that disown words: `~~struck out~~`, and `> ` before each quoted line. */
      text: string;
      /** The words of someone else's message, which the person passes on. They are no part of `text`. */
      forwarded?: string | undefined;
      files?: IncomingFile[] | undefined;
    }
  /** The `value` of a pressed button. */
  | { kind: "press"; value: string };

/** A platform event, as an adapter hands it over. */
export interface Incoming {
  /** The same for every delivery of this message, and unique on its platform. */
  id: string;
  address: Address;
  sender: Account;
  content: Content;
  /** In a shared channel: whom the message names. Default `bot`, as for commands, presses and direct messages. */
  addressee?: "bot" | "nobody" | "someone-else" | undefined;
  /** The message itself is in no thread, though `address.thread` names the one its reply would open. */
  topLevel?: boolean | undefined;
  /** Names the message that it replies to or, failing that, the one that opened its thread. Unique on its platform. */
  repliesTo?: string | undefined;
  /** When the platform took the message from the person, in ms by the platform's clock. The same in every delivery. */
  writtenAt?: number | undefined;
  /** Where it is known: the `createdAt` of the newest `Outgoing` that the person had been shown as they wrote, or 0. */
  seenUpTo?: number | undefined;
  /** A turn of its own, with no merge wait. */
  immediate?: boolean | undefined;
  /** Set on a `!cancel` that stands for a stop button: it also stops the turn at work, and otherwise gets no reply. */
  interrupts?: boolean | undefined;
  /** The platform whose pins apply, when a trusted back end names one. */
  pinsOf?: Platform | undefined;
}

/** What a skill said of itself, or how far a playbook is. */
export type ProgressReport = { text: string } | { done: number; total: number };

/** From a job to the conversation that asked for it: it has ended, waits for a person, or reports progress. */
export interface News {
  kind: "news";
  job: string;
  progress?: ProgressReport | undefined;
  /** A schedule has set the job off, so the conversation doesn't know of it yet. */
  begins?: true | undefined;
}

/** From a form: the values that the person changed, by their dotted names. Null drops a value. */
export interface Filled {
  kind: "filled";
  form: string;
  params: JsonObject;
}

/** From a provider's callback to the conversation that gave the link: the person has connected their account. */
export interface Connected {
  kind: "connected";
  connection: string;
}

/** Who wrote, and where the reply goes. */
export interface Origin extends Omit<Incoming, "content"> {
  receivedAt: number;
  /** A job brings this, so not even an `immediate` sender is waiting for the reply. */
  isNews?: true | undefined;
}

/** A message in the inbox. One or more make a turn. */
export interface Fragment extends Origin {
  content: Content | Filled | News | Connected;
}

/** Enough to look an account up again. */
export interface Contact {
  account: Account;
  address: Address;
}
