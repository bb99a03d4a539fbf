import type { Root } from "mdast";
import type { Account } from "../model/caller.ts";
import type { Attachment, FileWithBytes, StoredFile, Upload } from "../model/file.ts";
import type { FormRequest, FormSubmission, OpenedForm, SubmittedForm } from "../model/form-view.ts";
import type { Address, Contact, Incoming } from "../model/fragment.ts";
import type { Outgoing } from "../model/outgoing.ts";
import type { Platform } from "../model/platform.ts";

export interface Capabilities {
  /** The most that one message may hold, in the units of `Adapter.measure`. Longer replies are split. */
  messageSize: number;
  /** The most buttons under one message. */
  buttons: number;
  /** Whether a draft's text is shown as it grows. Otherwise a draft is only a working indicator. */
  streaming: boolean;
  /** Whether one person can be answered out of sight in a shared channel. Otherwise `private` skills are refused there. */
  privateReplies: boolean;
  /** The most tokens that a turn's prompt may take. */
  tokenBudget: number;
  /** Whether a button can open a form. Otherwise values are only asked for in words. */
  forms?: boolean | undefined;
  /** Whether a draft comes with a stop button, whose press is an `Incoming` that `interrupts`. */
  stopButton?: boolean | undefined;
  /** Whether files, but for pasted pictures, can be fetched in a direct chat alone. People elsewhere are then pointed there. */
  filesOnlyDirect?: boolean | undefined;
}

/** Something to ask the bot, in plain text: a skill's title, and a message that would start it. */
export interface Suggestion {
  title: string;
  message: string;
}

export interface Inbox {
  /** Resolves once the message is stored, known already, or not meant for the bot. Acknowledge it only then. */
  receive(message: Incoming): Promise<"stored" | "duplicate" | "ignored">;
  /** Call it in place of `receive` for a button that `opensForm`. It runs no skill, so it answers at once. */
  openForm(request: FormRequest): Promise<OpenedForm>;
  /** Checks the values, as quickly, and stores them if they are sound. Never post them: they may hold a secret. */
  submitForm(submission: FormSubmission): Promise<SubmittedForm>;
  /** What this person might ask, the most used first, for a platform that offers prompts to click. */
  suggest?(contact: Contact): Promise<Suggestion[]>;
  /**
   * Keeps a file that a person gave to the adapter itself, for a message's `files`. Rejects with `TOO_LARGE`, with
   * `RATE_LIMITED`, or with `FORBIDDEN` for an anonymous visitor.
   */
  storeFile(owner: Account, upload: Upload): Promise<StoredFile>;
  /**
   * Undefined once the file has expired or been erased. If the id came from a person, as with a press or a download,
   * pass their account's id: someone else's file is undefined too.
   */
  readFile(id: string, owner?: string): Promise<FileWithBytes | undefined>;
}

/** A turn at work. Drafts aren't stored or retried, and each has settled before the turn's reply is sent. */
export interface Draft {
  /** Matches `Outgoing.turn` of the reply, which takes the draft's place. */
  turn: string;
  address: Address;
  to: string;
  /** Markdown. Empty at first; each later draft of the turn extends the one before. */
  markdown: string;
  /** As `Outgoing.language`. */
  language?: string | undefined;
}

/** Where a message outside a turn goes: the parts of `slack:channel:C1`, or an account id such as `slack:T1:U1`. */
export type Destination = { channel: string } | { account: string };

export interface Sent {
  /** What `Incoming.repliesTo` will be for a reply to this message, or for one in the thread that it opens. */
  repliesTo: string;
}

/** Connects one platform. Merging, dialogue, permissions and splitting are the core's. */
export interface Adapter {
  readonly platform: Platform;
  readonly capabilities: Capabilities;
  /** Connects, and from then on hands each message to the inbox. */
  start?(inbox: Inbox): Promise<void>;
  stop?(): Promise<void>;
  /** For a platform that delivers over HTTP: the path that it posts to, and the handler. */
  readonly webhook?: { path: string; handle(request: Request): Promise<Response> };
  /** Completes what the event said of its sender. The core caches the answer; a rejection grants nothing. */
  lookUp?(sender: Account, address: Address): Promise<Account>;
  /** The member who has this email address, with an address that `lookUp` accepts for them. */
  findAccount?(email: string): Promise<{ account: Account; address: Address } | undefined>;
  /**
   * Fetches an attachment, with `fetchWithin`. The core checks the status, and reads the body up to its limit. After a
   * rejection the person is told that the file couldn't be fetched. Without it, that files can't be received here.
   */
  download?(attachment: Attachment, address: Address, signal: AbortSignal): Promise<Response>;
  /** The size of this content once rendered. Without it, the length of its Markdown. */
  measure?(content: Root): number;
  /** Rejects with a `DeliveryError` to say how to go on. Any other rejection is retried with back-off. */
  send(message: Outgoing): Promise<Sent | undefined> | Promise<void>;
  /**
   * As `send`, for a message with `replaces`: rewrites the earlier one, buttons too, or posts this one if the earlier
   * can't be found or edited. Without it, `send` gets those messages.
   */
  replace?(message: Outgoing): Promise<unknown>;
  draft?(draft: Draft): Promise<void>;
  /** Finds or opens the conversation for a message outside a turn. Undefined if there is no such destination. */
  locate?(destination: Destination): Promise<Address | undefined>;
}

export class DeliveryError extends Error {
  override readonly name = "DeliveryError";

  constructor(
    message: string,
    /** `never` gives the message up. A number is the wait in ms that the platform asked for. */
    readonly retry: "never" | number,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
