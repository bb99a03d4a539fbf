import type { Clock } from "@skillway/core";
import type { BotMessage, ChatFile, Person, PersonOptions, SendFailure } from "../emulator.ts";
import type { Content } from "./blocks.ts";
import type { Modal } from "./views.ts";

export const TEAM = "T0TEAM";
export const ENTERPRISE = "E0COMPANY";
export const CHANNEL = "C0GENERAL";
export const BOT = { user: "U0WREN", id: "B0WREN" };

export interface SlackPersonOptions extends PersonOptions {
  /** From another company, through Slack Connect. */
  external?: boolean | undefined;
  /** From another workspace of the same Enterprise Grid organisation. Their groups are that workspace's. */
  sibling?: boolean | undefined;
}

export interface WorkspaceOptions {
  /** The bot token's scopes. With `assistant:write` the app is an agent. Default all but that one. */
  scopes?: readonly string[] | undefined;
  /** Puts the workspace in an Enterprise Grid organisation, with the app installed in the one or the other. */
  grid?: "workspace" | "organisation" | undefined;
  /** Whether the channel allows threads. Default true. */
  threads?: boolean | undefined;
}

export function teamOf({ external, sibling }: SlackPersonOptions): string {
  if (external) return "T0OTHER";
  return sibling ? "T0SIBLING" : TEAM;
}

/** The arguments of a Web API call, with those in JSON parsed. */
export interface Args {
  blocks?: unknown;
  view?: unknown;
  files?: unknown;
  prompts?: unknown;
  view_id?: string;
  trigger_id?: string;
  file?: string;
  filename?: string;
  length?: string;
  team_id?: string;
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
  file?: ChatFile & { id: string };
  content: Content;
  args: Args;
}

/** Slack's answer `{ ok: false, error }`. */
export class Refusal extends Error {}

export const directChannel = (user: string) => `D${user.slice(1)}`;

/** One workspace with one bot in it, and all that the bot has done there. */
export class Workspace {
  readonly people = new Map<string, SlackPersonOptions>();
  readonly groups = new Map<string, { id: string; team: string; users: string[] }>();
  readonly posts = new Map<string, Post>();
  /** The status line under each thread that has one. */
  readonly statuses = new Map<string, string>();
  /** The threads whose agent session is `processing`. */
  readonly sessions = new Set<string>();
  /** The suggested prompts, by channel. */
  readonly prompts = new Map<string, { title: string; message: string }[]>();
  readonly files = new Map<string, ChatFile>();
  readonly uploads = new Map<string, { name: string; length: number; bytes?: Uint8Array }>();
  /** The presses that haven't opened a modal yet. */
  readonly triggers = new Map<string, { user: string; at: number }>();
  /** The one that each person has open. */
  readonly modals = new Map<string, Modal>();
  /** The threads that hold a reply. */
  readonly threads = new Set<string>();
  readonly failures: SendFailure[] = [];
  readonly violations: string[] = [];
  showedWorking = false;
  #sequence = 0;

  constructor(
    readonly clock: Clock,
    readonly origin: string,
    readonly options: WorkspaceOptions,
  ) {}

  get isAgent(): boolean {
    return this.options.scopes?.includes("assistant:write") === true;
  }

  nextTs(): string {
    return `${Math.floor(this.clock.now() / 1000)}.${String(++this.#sequence).padStart(6, "0")}`;
  }

  addPerson(options: SlackPersonOptions): Person {
    const id = `U${1000 + this.people.size}`;
    this.people.set(id, options);
    const groupRules: Record<string, string> = {};
    for (const name of options.groups ?? []) {
      const group = this.groups.get(name) ?? { id: `S${1000 + this.groups.size}`, team: teamOf(options), users: [] };
      group.users.push(id);
      this.groups.set(name, group);
      groupRules[name] = `slack:group:${group.id}`;
    }
    const account = `slack:${this.options.grid === "organisation" ? ENTERPRISE : TEAM}:${id}`;
    return { id, name: options.name, account, rule: `slack:user:${id}`, groupRules };
  }

  /** The channel, if the bot is in it. */
  joined(channel = ""): string {
    if (channel === CHANNEL || (channel.startsWith("D") && this.people.has(`U${channel.slice(1)}`))) return channel;
    throw new Refusal("channel_not_found");
  }

  /** Refuses a thread in a channel that allows none. */
  checkThread(channel: string, thread: string | undefined): void {
    if (thread && channel === CHANNEL && this.options.threads === false) {
      throw new Refusal("restricted_action_non_threadable_channel");
    }
  }

  violate(limit: string, error: string): never {
    this.violations.push(limit);
    throw new Refusal(error);
  }

  get messages(): BotMessage[] {
    return [...this.posts.values()]
      .filter(({ content }) => !content.isIndicator)
      .map((post) => neutral(post, this.isAgent));
  }
}

function neutral({ ts, channel, threadTs, ephemeralFor, content, args, file }: Post, isAgent: boolean): BotMessage {
  const direct = channel.startsWith("D");
  const topLevel = direct ? "direct" : "channel";
  return {
    id: ts,
    // A chat with an agent is made of threads.
    place: threadTs && !(direct && isAgent) ? "thread" : topLevel,
    thread: threadTs,
    text: content.text,
    rows: content.rows,
    buttons: content.buttons.map(({ label, value }) => ({ label, value, message: ts })),
    onlyFor: ephemeralFor ?? (direct ? `U${channel.slice(1)}` : undefined),
    pinged: content.pings,
    files: file && [{ name: file.name, type: file.type, bytes: file.bytes }],
    raw: args,
  };
}
