export interface PersonOptions {
  name: string;
  /** Dropped by a platform that doesn't know addresses. */
  email?: string | undefined;
  /** An IANA name. Dropped by a platform that doesn't know time zones. */
  timezone?: string | undefined;
  locale?: string | undefined;
  /** Names of groups or roles, which are made as needed. */
  groups?: string[] | undefined;
  guest?: boolean | undefined;
}

export interface Person {
  /** The platform's own id. */
  id: string;
  name: string;
  /** The id that Skillway knows them by, such as `slack:T1:U1`. */
  account: string;
  /** The `members` rule that matches only them, such as `slack:user:U1`. */
  rule: string;
  /** The `members` rule for each of their groups, by its name. Empty where the platform tells of none. */
  groupRules: Record<string, string>;
}

/** A chat with the bot, the one channel that everyone is in, or the thread that a message opens or is in. */
export type Place = "direct" | "channel" | { threadOf: SaidMessage | BotMessage };

/** A file as a person attaches it, or gets it. */
export interface ChatFile {
  name: string;
  type: string;
  bytes: Uint8Array;
}

export interface SayOptions {
  /** Default `direct`. */
  place?: Place | undefined;
  /** Puts a mention before the text: of the bot, or of a person. Default none. */
  mention?: boolean | Person | undefined;
  /** Files to attach, which the platform then serves as it really does. A bare name is one that it doesn't serve. */
  files?: (ChatFile | string)[] | undefined;
}

export interface Delivery {
  /** Whether the bot took the event. If not, a real platform might deliver it again. */
  acknowledged: boolean;
  redeliver(): Promise<Delivery>;
}

export interface SaidMessage extends Delivery {
  id: string;
  /** The thread that it is in, or the one that a reply to it opens. Undefined where there is none. */
  thread: string | undefined;
}

export interface BotButton {
  label: string;
  /** The `value` that Skillway gave it. */
  value: string;
  /** The id of the message that it is under. */
  message: string;
}

/** One of the bot's messages, as it looks now. An edit or a stream changes it in place. */
export interface BotMessage {
  id: string;
  place: "direct" | "channel" | "thread";
  /** Equals `SaidMessage.thread` of the messages in the same thread. */
  thread: string | undefined;
  /** What a reader sees, without markup or buttons. Each table row is a line of it. */
  text: string;
  /** The cells of its tables, header rows included. */
  rows: string[][];
  buttons: BotButton[];
  /** The files that were uploaded with it. */
  files?: ChatFile[] | undefined;
  /** The `Person.id` of its only reader, for a direct or private message. */
  onlyFor: string | undefined;
  /** Whether it, or an earlier state of it, notified anyone by a mention. */
  pinged: boolean;
  /** The payload as the bot last sent it. */
  raw: unknown;
}

export interface ShownField {
  /** With its group's label, in whatever way the platform joins the two. */
  label: string;
  /** The picker that the platform shows. */
  control: "text" | "multiline" | "number" | "date" | "time" | "choice";
  /** The labels of a choice's options. */
  options: string[];
  /** As it is filled in: the text, or the chosen options' labels joined by ", ". Empty if it is blank. */
  value: string;
  error: string | undefined;
}

/** A form as the person who opened it sees it. */
export interface ShownForm {
  title: string;
  fields: ShownField[];
  /**
   * Enters the values, each under a part of its field's label and a choice by its own label, and submits. Resolves to
   * the form with its errors, opened again if the platform had to close it, or to undefined if it was taken or refused.
   */
  submit(values: Record<string, string | string[]>): Promise<ShownForm | undefined>;
}

/** `drop-after-storing` shows the message, then cuts the connection before answering. */
export type SendFailure = "rate-limit" | "server-error" | "drop-after-storing" | "permanent";

/** A chat platform on loopback, which speaks its wire protocol to the real SDK. */
export interface PlatformEmulator {
  readonly platform: string;
  /** The variables that point Skillway at it. */
  readonly env: Record<string, string>;
  /** The shared channel, as `channels` in skillway.yaml names it: `slack:channel:C1`. */
  readonly channel: string;
  /** Oldest first. Working indicators and deleted messages aren't among them. */
  readonly messages: readonly BotMessage[];
  /** Whether the bot has shown a working indicator so far. */
  readonly showedWorking: boolean;
  /** Each documented limit that the bot broke, in words. The request was refused as the platform would. */
  readonly violations: readonly string[];

  /** `url` is Skillway's origin, to which webhooks go. Resolves when the bot is connected. */
  connect(url: string): Promise<void>;
  addPerson(options: PersonOptions): Person;
  /** `text` is what they type. Resolves once the bot has acknowledged it or failed to. */
  say(person: Person, text: string, options?: SayOptions): Promise<SaidMessage>;
  /** Another bot speaks. */
  sayAsBot(text: string, options?: SayOptions): Promise<SaidMessage>;
  press(person: Person, button: BotButton): Promise<Delivery>;
  /** Presses a button that opens a form, where the platform has forms. Undefined if none opened. */
  openForm?(person: Person, button: BotButton): Promise<ShownForm | undefined>;
  /** Where a person must agree before they get a file: agrees to each one that is on offer to them. */
  acceptFiles?(person: Person): Promise<void>;
  /** Runs the slash command in the shared channel, where the platform has one. */
  command?(person: Person, text: string): Promise<Delivery>;
  /** Deletes one of the bot's messages as a moderator would, where the platform allows it. */
  remove?(message: BotMessage): void;
  /** Fails the bot's next attempt to post a message. Calls queue up. */
  failNext(failure: SendFailure): void;
  close(): Promise<void>;
}
