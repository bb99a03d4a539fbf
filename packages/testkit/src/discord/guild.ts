import type { Clock } from "@skillway/core";
import type { z } from "zod";
import type { BotMessage, ChatFile, Person, PersonOptions, SendFailure } from "../emulator.ts";
import type { Attachment, Cdn } from "./cdn.ts";
import { readContent } from "./markdown.ts";
import { buttonsOf, type MessageBody } from "./message-body.ts";
import type { Modal } from "./modal.ts";

export const IDS = {
  guild: "100000000000000001",
  channel: "100000000000000002",
  /** The application has the same id. */
  bot: "100000000000000003",
  /** The role that Discord manages for the bot. */
  botRole: "100000000000000004",
  /** A group DM, of which the bot is no part. */
  group: "100000000000000006",
};
export const TOKEN = `${Buffer.from(IDS.bot).toString("base64url")}.emulated.token`;
export const CHANNEL_TYPE = { text: 0, direct: 1, group: 3, thread: 11 } as const;

export const PERMISSIONS = {
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  AttachFiles: 1n << 15n,
  ReadMessageHistory: 1n << 16n,
  CreatePublicThreads: 1n << 35n,
  SendMessagesInThreads: 1n << 38n,
};

export interface DiscordPersonOptions extends PersonOptions {
  /** Takes no direct messages from the bot. */
  closedToDirectMessages?: boolean | undefined;
}

export interface User extends DiscordPersonOptions {
  id: string;
  bot?: boolean;
  roles: string[];
}

export interface Channel {
  id: string;
  type: (typeof CHANNEL_TYPE)[keyof typeof CHANNEL_TYPE];
  name?: string;
  parent?: string;
  /** The person in a direct conversation. */
  recipient?: string;
}

/** One of the bot's messages. It has no body while it only says "thinking…". */
export interface Post {
  id: string;
  channel: Channel;
  body: MessageBody | undefined;
  files?: ChatFile[];
  ephemeralFor: string | undefined;
  pinged: boolean;
  at: number;
}

export interface Interaction {
  id: string;
  token: string;
  user: string;
  channel: Channel;
  at: number;
  kind: "command" | "press" | "submission";
  acknowledged: boolean;
  original?: Post;
  /** The modal with which it was answered. */
  modal?: Modal;
}

export interface Command {
  option: string | undefined;
  /** Undefined follows the application's settings, which here allow every context. */
  contexts: number[] | undefined;
}

/** Discord's answer `{ code, message }`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

/** One server with one bot in it, and all that the bot has done there and in direct messages. */
export class Guild {
  readonly people = new Map<string, User>();
  /** Ids by name. */
  readonly roles = new Map<string, string>();
  readonly channels = new Map<string, Channel>([[IDS.channel, { id: IDS.channel, type: 0, name: "general" }]]);
  readonly posts = new Map<string, Post>();
  /** Where each message that a person or another bot said is, and who said it. */
  readonly said = new Map<string, { channel: Channel; author: User; attachments: Attachment[] }>();
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  readonly commands = new Map<string, Command>();
  readonly failures: SendFailure[] = [];
  readonly violations: string[] = [];
  showedWorking = false;
  #lastId = 200_000_000_000_000_000n;

  constructor(
    readonly clock: Clock,
    readonly permissions: bigint,
    readonly cdn: Cdn,
  ) {}

  nextId(): string {
    return String(++this.#lastId);
  }

  addPerson(options: DiscordPersonOptions): Person {
    const { name, groups = [] } = options;
    for (const group of groups) if (!this.roles.has(group)) this.roles.set(group, this.nextId());
    const held = [...this.roles].filter(([group]) => groups.includes(group));
    const id = this.nextId();
    this.people.set(id, { ...options, id, roles: held.map(([, role]) => role) });
    const groupRules = Object.fromEntries(held.map(([group, role]) => [group, `discord:role:${role}`]));
    return { id, name, account: `discord:${id}`, rule: `discord:user:${id}`, groupRules };
  }

  directChannel(recipient: string): Channel {
    const known = [...this.channels.values()].find((channel) => channel.recipient === recipient);
    const channel = known ?? { id: this.nextId(), type: CHANNEL_TYPE.direct, recipient };
    this.channels.set(channel.id, channel);
    return channel;
  }

  channel(id = ""): Channel {
    if (id === IDS.group) throw new Refusal(403, 50001, "Missing Access");
    const channel = this.channels.get(id);
    if (!channel) throw new Refusal(404, 10003, "Unknown Channel");
    return channel;
  }

  addPost(channel: Channel, ephemeralFor?: string): Post {
    const post = { id: this.nextId(), channel, body: undefined, ephemeralFor, pinged: false, at: this.clock.now() };
    this.posts.set(post.id, post);
    return post;
  }

  may(permission: keyof typeof PERMISSIONS): boolean {
    return (this.permissions & PERMISSIONS[permission]) !== 0n;
  }

  /** A body that breaks a limit is refused, and noted as a violation. */
  check<T>(schema: z.ZodType<T>, body: unknown): T {
    const result = schema.safeParse(body);
    if (result.success) return result.data;
    this.violations.push(...result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`));
    throw new Refusal(400, 50035, "Invalid Form Body");
  }

  get messages(): BotMessage[] {
    return [...this.posts.values()].flatMap((post) => (post.body ? neutral(post, post.body) : []));
  }
}

function neutral({ id, channel, files, ephemeralFor, pinged }: Post, body: MessageBody): BotMessage {
  const topLevel = channel.recipient ? "direct" : "channel";
  return {
    id,
    place: channel.parent ? "thread" : topLevel,
    thread: channel.parent ? channel.id : undefined,
    ...readContent(body.content),
    buttons: buttonsOf(body).map((button) => ({ ...button, message: id })),
    files,
    onlyFor: ephemeralFor ?? channel.recipient,
    pinged,
    raw: body,
  };
}
