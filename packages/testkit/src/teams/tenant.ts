import { randomUUID } from "node:crypto";
import type { Clock } from "@skillway/core";
import type { BotMessage, Person, PersonOptions, SendFailure } from "../emulator.ts";
import { App } from "./app.ts";
import type { Content } from "./content.ts";
import { Drive } from "./drive.ts";

/** The only tenant with which Skillway accepts TEAMS_EMULATOR_URL. */
export const TENANT = "eeeeeeee-eeee-eeee-eeee-eeeeeeeeeeee";
export const TEAM = "19:general@thread.tacv2";
export const CHANNEL = "19:ops@thread.tacv2";
export const PRIVATE_CHANNEL = "19:leads@thread.tacv2";
export const GROUP_CHAT = "19:lunch@thread.v2";

export interface TeamsPersonOptions extends PersonOptions {
  /** From another organisation. */
  external?: boolean | undefined;
  /** The bot can't open a chat with them, as when they have neither the app nor a team with it. */
  unreachable?: boolean | undefined;
}

export interface User extends TeamsPersonOptions {
  objectId: string;
  teamsId: string;
  signInName: string;
  /** Their personal chat with the bot. */
  chat: string;
  /** Whether they have the app for themselves, and not only through the team. */
  installed: boolean;
}

export interface Post {
  id: string;
  conversation: string;
  content: Content;
  /** The only reader of a targeted message, and when it leaves their screen. */
  target?: { user: User; until: number } | undefined;
  stream?: { state: "open" | "completed" | "expired"; sequence: number; startedAt: number };
}

/** An error as the Bot Connector words it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** One organisation, with one team, two of its channels and one group chat, all of which everyone is in. */
export class Tenant {
  readonly appId = randomUUID();
  readonly bot = { id: `28:${this.appId}`, name: "Wren" };
  readonly users = new Map<string, User>();
  readonly posts = new Map<string, Post>();
  readonly failures: SendFailure[] = [];
  readonly violations: string[] = [];
  /** Every Adaptive Card that the bot has shown. */
  readonly cards: unknown[] = [];
  readonly app = new App();
  readonly drive = new Drive(this);
  showedWorking = false;
  #lastId = 1_700_000_000_000;

  constructor(
    readonly clock: Clock,
    readonly origin: string,
    readonly targetedMessages: boolean,
  ) {}

  nextId(): string {
    return String(++this.#lastId);
  }

  addPerson(options: TeamsPersonOptions): Person {
    const objectId = randomUUID();
    const address = options.email ?? `${objectId}@example.com`;
    const signInName = options.guest ? `${address.replace("@", "_")}#EXT#@example.onmicrosoft.com` : address;
    const ids = { objectId, signInName, teamsId: `29:${randomUUID()}`, chat: `a:${randomUUID()}` };
    this.users.set(objectId, { ...options, ...ids, installed: false });
    const account = `teams:${TENANT}:${objectId}`;
    return { id: objectId, name: options.name, account, rule: `teams:user:${objectId}`, groupRules: {} };
  }

  user({ id, name }: Person): User {
    const user = this.users.get(id);
    if (!user) throw new Error(`${name} is not in this tenant.`);
    return user;
  }

  /** The person whose personal chat this is. */
  partnerIn(conversation: string): User | undefined {
    return [...this.users.values()].find(({ chat }) => chat === conversation);
  }

  roster(conversation: string): User[] {
    const partner = this.partnerIn(conversation);
    if (partner) return [partner];
    const places = [TEAM, CHANNEL, GROUP_CHAT, ...(this.app.inPrivateChannel ? [PRIVATE_CHANNEL] : [])];
    if (places.includes(conversation)) return [...this.users.values()];
    throw new Refusal(403, "BotNotInConversationRoster", "The bot is not part of the conversation roster.");
  }

  hasLapsed(target: Post["target"]): boolean {
    return target !== undefined && target.until <= this.clock.now();
  }

  violate(status: number, code: string, limit: string, headers?: Record<string, string>): never {
    this.violations.push(limit);
    throw new Refusal(status, code, limit, headers);
  }

  get messages(): BotMessage[] {
    return [...this.posts.values()]
      .filter(({ stream, target }) => stream?.state !== "expired" && !this.hasLapsed(target))
      .map(({ id, conversation, content, target }) => {
        const partner = this.partnerIn(conversation);
        const [, thread] = conversation.split(";messageid=");
        return {
          ...content,
          id,
          place: partner ? "direct" : thread ? "thread" : "channel",
          thread: thread ?? (partner || conversation === GROUP_CHAT ? undefined : id),
          buttons: content.buttons.map((button) => ({ ...button, message: id })),
          onlyFor: (partner ?? target?.user)?.objectId,
        };
      });
  }
}

export function channelOf(conversation: string): string {
  return conversation.replace(/;messageid=.*/, "");
}
