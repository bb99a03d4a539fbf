import { randomUUID } from "node:crypto";
import type { Clock } from "@skillway/core";
import type { BotMessage, Person, PersonOptions, SendFailure } from "../emulator.ts";
import type { Content } from "./cards.ts";

/** The only tenant with which Skillway accepts TEAMS_EMULATOR_URL. */
export const TENANT = "eeeeeeee-eeee-eeee-eeee-eeeeeeeeeeee";
export const TEAM = "19:general@thread.tacv2";
export const CHANNEL = "19:ops@thread.tacv2";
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

/** One organisation, with one team and one group chat that everyone is in. */
export class Tenant {
  readonly appId = randomUUID();
  readonly bot = { id: `28:${this.appId}`, name: "Wren" };
  readonly users = new Map<string, User>();
  readonly posts = new Map<string, Post>();
  readonly failures: SendFailure[] = [];
  readonly violations: string[] = [];
  showedWorking = false;
  #lastId = 1_700_000_000_000;

  constructor(readonly clock: Clock) {}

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
    if ([TEAM, CHANNEL, GROUP_CHAT].includes(conversation)) return [...this.users.values()];
    throw new Refusal(403, "BotNotInConversationRoster", "The bot is not part of the conversation roster.");
  }

  violate(status: number, code: string, limit: string, headers?: Record<string, string>): never {
    this.violations.push(limit);
    throw new Refusal(status, code, limit, headers);
  }

  get messages(): BotMessage[] {
    return [...this.posts.values()]
      .filter(({ stream }) => stream?.state !== "expired")
      .map(({ id, conversation, content }) => {
        const onlyFor = this.partnerIn(conversation)?.objectId;
        const [, thread] = conversation.split(";messageid=");
        return {
          ...content,
          id,
          place: onlyFor ? "direct" : thread ? "thread" : "channel",
          thread: thread ?? (onlyFor || conversation === GROUP_CHAT ? undefined : id),
          buttons: content.buttons.map((button) => ({ ...button, message: id })),
          onlyFor,
        };
      });
  }
}
