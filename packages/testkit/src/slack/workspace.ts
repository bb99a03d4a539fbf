import type { Clock } from "@skillway/core";
import type { BotMessage, Person, PersonOptions, SendFailure } from "../emulator.ts";
import type { Content } from "./blocks.ts";

export const TEAM = "T0TEAM";
export const CHANNEL = "C0GENERAL";
export const BOT = { user: "U0WREN", id: "B0WREN" };

export interface SlackPersonOptions extends PersonOptions {
  /** From another company, through Slack Connect. */
  external?: boolean | undefined;
}

/** The arguments of a Web API call, with `blocks` parsed. */
export interface Args {
  blocks?: unknown;
  channel?: string;
  channel_id?: string;
  ts?: string;
  thread_ts?: string;
  user?: string;
  users?: string;
  email?: string;
  text?: string;
  markdown_text?: string;
  status?: string;
  recipient_user_id?: string;
  recipient_team_id?: string;
  include_locale?: string;
  include_users?: string;
  oldest?: string;
  limit?: string;
  cursor?: string;
}

export interface Post {
  ts: string;
  channel: string;
  threadTs: string | undefined;
  /** The one reader of an ephemeral message. */
  ephemeralFor?: string | undefined;
  streaming?: boolean;
  content: Content;
  args: Args;
}

/** Slack's answer `{ ok: false, error }`. */
export class Refusal extends Error {}

export const directChannel = (user: string) => `D${user.slice(1)}`;

/** One workspace with one bot in it, and all that the bot has done there. */
export class Workspace {
  readonly people = new Map<string, SlackPersonOptions>();
  readonly groups = new Map<string, { id: string; users: string[] }>();
  readonly posts = new Map<string, Post>();
  /** The status line under each thread that has one. */
  readonly statuses = new Map<string, string>();
  /** The threads that hold a reply. */
  readonly threads = new Set<string>();
  readonly failures: SendFailure[] = [];
  readonly violations: string[] = [];
  showedWorking = false;
  #sequence = 0;

  constructor(readonly clock: Clock) {}

  nextTs(): string {
    return `${Math.floor(this.clock.now() / 1000)}.${String(++this.#sequence).padStart(6, "0")}`;
  }

  addPerson(options: SlackPersonOptions): Person {
    const id = `U${1000 + this.people.size}`;
    this.people.set(id, options);
    const groupRules: Record<string, string> = {};
    for (const name of options.groups ?? []) {
      const group = this.groups.get(name) ?? { id: `S${1000 + this.groups.size}`, users: [] };
      group.users.push(id);
      this.groups.set(name, group);
      groupRules[name] = `slack:group:${group.id}`;
    }
    return { id, name: options.name, account: `slack:${TEAM}:${id}`, rule: `slack:user:${id}`, groupRules };
  }

  /** The channel, if the bot is in it. */
  joined(channel = ""): string {
    if (channel === CHANNEL || (channel.startsWith("D") && this.people.has(`U${channel.slice(1)}`))) return channel;
    throw new Refusal("channel_not_found");
  }

  violate(limit: string, error: string): never {
    this.violations.push(limit);
    throw new Refusal(error);
  }

  get messages(): BotMessage[] {
    return [...this.posts.values()].filter(({ content }) => !content.isIndicator).map(neutral);
  }
}

function neutral({ ts, channel, threadTs, ephemeralFor, content, args }: Post): BotMessage {
  const direct = channel.startsWith("D");
  const topLevel = direct ? "direct" : "channel";
  return {
    id: ts,
    place: threadTs ? "thread" : topLevel,
    thread: threadTs,
    text: content.text,
    rows: content.rows,
    buttons: content.buttons.map(({ label, value }) => ({ label, value, message: ts })),
    onlyFor: ephemeralFor ?? (direct ? `U${channel.slice(1)}` : undefined),
    pinged: content.pings,
    raw: args,
  };
}
