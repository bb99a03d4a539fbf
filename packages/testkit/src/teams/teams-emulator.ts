import { randomUUID } from "node:crypto";
import { getRequestListener } from "@hono/node-server";
import { type Clock, SECOND, systemClock } from "@skillway/core";
import type * as Emulated from "../emulator.ts";
import { type Loopback, openLoopback } from "../loopback.ts";
import { type Activity, from, inConversation, message, onDevice, type Typed } from "./activities.ts";
import { Authority, type Keys, PASSWORD, signingKeys } from "./authority.ts";
import { Connector } from "./connector.ts";
import { showDialog } from "./dialog.ts";
import {
  CHANNEL,
  GROUP_CHAT,
  type Post,
  PRIVATE_CHANNEL,
  TEAM,
  TENANT,
  type TeamsPersonOptions,
  Tenant,
} from "./tenant.ts";

/** How long Teams waits for an acknowledgement. */
const ACK_WITHIN = 15 * SECOND;

export interface TeamsEmulatorOptions {
  /** Enforces the documented calls per conversation. Default false. Size limits always hold. */
  rateLimits?: boolean | undefined;
  /** With false, targeted messages are refused, as where Microsoft hasn't turned them on. Default true. */
  targetedMessages?: boolean | undefined;
  /** Times rate limits, streams and the bot's tokens. What Teams sends is always signed with the real time. */
  clock?: Clock | undefined;
}

export interface TeamsSayOptions extends Omit<Emulated.SayOptions, "place">, Pick<Typed, "quoting" | "forwarded"> {
  place?: Emulated.Place | "group" | "private-channel" | undefined;
  /** Fields that replace the activity's own. */
  activity?: Activity | undefined;
}

export async function startTeamsEmulator(options: TeamsEmulatorOptions = {}): Promise<TeamsEmulator> {
  const keys = await signingKeys();
  return new TeamsEmulator(await openLoopback(), keys, options);
}

/** The Bot Connector and Microsoft's sign-in, with real tokens in both directions. */
export class TeamsEmulator implements Emulated.PlatformEmulator {
  readonly platform = "teams";
  readonly channel = `teams:channel:${CHANNEL}`;
  readonly ids = { tenant: TENANT, channel: CHANNEL, groupChat: GROUP_CHAT };
  readonly env: Record<string, string>;
  /** What dialogs have told the people who opened them, in place of a form. */
  readonly notices: { to: string; text: string }[] = [];
  readonly #serviceUrl: string;
  readonly #tenant: Tenant;
  readonly #authority: Authority;
  readonly #connector: Connector;
  #endpoint: URL | undefined;

  constructor(
    private readonly loopback: Loopback,
    keys: Keys,
    { clock = systemClock, rateLimits = false, targetedMessages = true }: TeamsEmulatorOptions,
  ) {
    const { server, origin } = loopback;
    this.#serviceUrl = `${origin}/amer/`;
    this.#tenant = new Tenant(clock, origin, targetedMessages);
    this.#authority = new Authority(this.#tenant, keys);
    this.#connector = new Connector(this.#tenant, this.#authority, rateLimits);
    this.env = {
      TEAMS_APP_ID: this.#tenant.appId,
      TEAMS_APP_PASSWORD: PASSWORD,
      TEAMS_TENANT_ID: TENANT,
      TEAMS_EMULATOR_URL: origin,
    };
    server.on("request", getRequestListener(this.#connector.app.fetch, { overrideGlobalObjects: false }));
  }

  get messages(): Emulated.BotMessage[] {
    return this.#tenant.messages;
  }

  get showedWorking(): boolean {
    return this.#tenant.showedWorking;
  }

  get violations(): readonly string[] {
    return this.#tenant.violations;
  }

  /** Each call that the bot has made of the Bot Connector, oldest first: `post`, `create` or `roster`. */
  get calls(): readonly string[] {
    return this.#connector.calls;
  }

  /** Every Adaptive Card that the bot has shown, in a message or a dialog, as it was sent. */
  get cards(): readonly unknown[] {
    return this.#tenant.cards;
  }

  /** From then on the app may do only what this manifest.json says. Throws if Teams would refuse the update. */
  upload(manifest: unknown): void {
    this.#tenant.app.upload(manifest);
  }

  async connect(url: string): Promise<void> {
    this.#endpoint = new URL("/teams/messages", url);
  }

  addPerson(options: TeamsPersonOptions): Emulated.Person {
    return this.#tenant.addPerson(options);
  }

  /** The person adds the app, for themselves, to the team or to its private channel. */
  install(person: Emulated.Person, scope: "personal" | "team" | "private-channel"): Promise<Emulated.Delivery> {
    const user = this.#tenant.user(person);
    user.installed ||= scope === "personal";
    if (scope === "private-channel") this.#tenant.app.addToPrivateChannel();
    const place = inConversation(
      this.#tenant,
      { personal: user.chat, team: TEAM, "private-channel": PRIVATE_CHANNEL }[scope],
    );
    return this.#deliver({ type: "installationUpdate", action: "add", ...from(user), ...place });
  }

  say(person: Emulated.Person, text: string, options: TeamsSayOptions = {}): Promise<Emulated.SaidMessage> {
    const user = this.#tenant.user(person);
    user.installed ||= (options.place ?? "direct") === "direct";
    return this.#speak({ ...from(user), ...onDevice(user) }, user.chat, text, options);
  }

  sayAsBot(text: string, options: TeamsSayOptions = {}): Promise<Emulated.SaidMessage> {
    return this.#speak({ from: { id: `28:${randomUUID()}`, name: "Another bot" } }, "a:robot", text, options);
  }

  press(person: Emulated.Person, button: Emulated.BotButton): Promise<Emulated.Delivery> {
    const { post, sends } = this.#find(button);
    return this.#actOn(post, person, sends);
  }

  async openForm(person: Emulated.Person, button: Emulated.BotButton): Promise<Emulated.ShownForm | undefined> {
    const { post, sends } = this.#find(button);
    return showDialog(this.#tenant, (await this.#actOn(post, person, sends)).answer, {
      submit: async (data) =>
        (await this.#actOn(post, person, { ...sends, name: "task/submit", value: { data } })).answer,
      notify: (text) => this.notices.push({ to: person.id, text }),
    });
  }

  acceptFiles(person: Emulated.Person): Promise<void> {
    return this.answerOffers(person, "accept");
  }

  /** Answers each file that is on offer in their chat. `uploadInfo` replaces parts of what Teams sends with a yes. */
  async answerOffers(person: Emulated.Person, action: "accept" | "decline", uploadInfo: object = {}): Promise<void> {
    for (const post of [...this.#tenant.posts.values()]) {
      const { offer } = post.content;
      if (!offer || post.conversation !== this.#tenant.user(person).chat) continue;
      const place = action === "accept" && {
        ...this.#tenant.drive.allow(offer.name, offer.sizeInBytes),
        ...uploadInfo,
      };
      const value = {
        type: "fileUpload",
        action,
        context: offer[`${action}Context`],
        ...(place && { uploadInfo: place }),
      };
      await this.#actOn(post, person, { type: "invoke", name: "fileConsent/invoke", value });
    }
  }

  /** The request with which Teams would deliver what `person` types in their chat, with any parts replaced. */
  request(person: Emulated.Person, activity: Activity = {}, claims: Record<string, unknown> = {}): Promise<Request> {
    const user = this.#tenant.user(person);
    const typed = {
      ...message(this.#tenant, user.chat, "hello", {}),
      ...from(user),
      ...inConversation(this.#tenant, user.chat),
    };
    return this.#sign({ id: this.#tenant.nextId(), ...typed, ...activity }, claims);
  }

  remove({ id }: Emulated.BotMessage): void {
    this.#tenant.posts.delete(id);
  }

  failNext(failure: Emulated.SendFailure): void {
    this.#tenant.failures.push(failure);
  }

  /** Ends every open stream, as Teams does after two minutes. */
  expireStreams(): void {
    for (const { stream } of this.#tenant.posts.values()) if (stream?.state === "open") stream.state = "expired";
  }

  /** Refuses every token that the bot has been given so far. */
  revokeTokens(): void {
    this.#authority.revokeTokens();
  }

  /** An outage answers every call with 503, those for tokens and keys included. */
  setOutage(down: boolean): void {
    this.#connector.down = down;
  }

  async close(): Promise<void> {
    await this.loopback.close();
  }

  async #speak(author: Activity, chat: string, text: string, { place = "direct", ...options }: TeamsSayOptions) {
    const id = this.#tenant.nextId();
    const parent = typeof place === "object" ? place.threadOf : undefined;
    const thread = parent ? parent.thread : place === "channel" || place === "private-channel" ? id : undefined;
    const channel = place === "private-channel" ? PRIVATE_CHANNEL : CHANNEL;
    const conversation = thread ? `${channel};messageid=${thread}` : place === "group" ? GROUP_CHAT : chat;
    // Chats have no threads: a reply to a message there quotes it.
    const typed = message(this.#tenant, conversation, text, { quoting: thread ? undefined : parent, ...options });
    const activity = { id, ...author, ...inConversation(this.#tenant, conversation), ...typed };
    return { ...(await this.#deliver({ ...activity, ...options.activity })), id, thread };
  }

  #find(button: Emulated.BotButton) {
    const post = this.#tenant.posts.get(button.message);
    const sends = post?.content.buttons.find((each) => each.value === button.value)?.sends;
    if (!post || !sends) throw new Error(`The message under "${button.label}" has no such button.`);
    return { post, sends };
  }

  /** What is done to a channel's post happens in the thread that it opens. */
  #actOn({ id, conversation }: Post, person: Emulated.Person, activity: Activity) {
    const opensThread = conversation.endsWith("@thread.tacv2");
    const place = inConversation(this.#tenant, opensThread ? `${conversation};messageid=${id}` : conversation);
    return this.#deliver({ ...activity, replyToId: id, ...from(this.#tenant.user(person)), ...place });
  }

  /** `answer` is the body with which the bot answered an invoke. */
  async #deliver(fields: Activity): Promise<Emulated.Delivery & { answer: unknown }> {
    const activity = {
      id: `f:${randomUUID()}`,
      timestamp: new Date(this.#tenant.clock.now()).toISOString(),
      ...fields,
    };
    const body = await fetch(await this.#sign(activity), { signal: AbortSignal.timeout(ACK_WITHIN) })
      .then((response) => response.text().then((text) => (response.ok ? text : undefined)))
      .catch(() => undefined);
    const answer: unknown = body ? JSON.parse(body) : undefined;
    return { acknowledged: body !== undefined, answer, redeliver: () => this.#deliver(activity) };
  }

  async #sign(fields: Activity, claims?: Record<string, unknown>): Promise<Request> {
    if (!this.#endpoint) throw new Error("Call connect(url) before anyone speaks.");
    const activity = { channelId: "msteams", serviceUrl: this.#serviceUrl, recipient: this.#tenant.bot, ...fields };
    const token = await this.#authority.channelToken(this.#serviceUrl, claims);
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    return new Request(this.#endpoint, { method: "POST", headers, body: JSON.stringify(activity) });
  }
}
