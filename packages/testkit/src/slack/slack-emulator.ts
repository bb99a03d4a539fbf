import { randomUUID } from "node:crypto";
import { type Clock, messageOf, systemClock } from "@skillway/core";
import type * as Emulated from "../emulator.ts";
import { type Loopback, openLoopback } from "../loopback.ts";
import type { SlackSayOptions } from "./composer.ts";
import * as events from "./events.ts";
import { attach } from "./file-methods.ts";
import { awaitForm } from "./modals.ts";
import { type Envelope, httpTransport, SIGNING_SECRET, socketTransport, type Transport } from "./transports.ts";
import { TOKENS, WebApi, type WebApiOptions } from "./web-api.ts";
import { BOT, CHANNEL, directChannel, type SlackPersonOptions, Workspace } from "./workspace.ts";

export interface SlackEmulatorOptions extends WebApiOptions {
  /** Default `http`. */
  mode?: "http" | "socket" | undefined;
  /** Times messages and rate limits. Requests are always signed with the real time. */
  clock?: Clock | undefined;
}

export async function startSlackEmulator(options: SlackEmulatorOptions = {}): Promise<SlackEmulator> {
  return new SlackEmulator(await openLoopback(), options);
}

/** Slack's Web API, with events over HTTP or Socket Mode. */
export class SlackEmulator implements Emulated.PlatformEmulator {
  readonly platform = "slack";
  readonly channel = `slack:channel:${CHANNEL}`;
  readonly ids = { bot: BOT.user, channel: CHANNEL };
  readonly env: Record<string, string>;
  readonly #workspace: Workspace;
  readonly #api: WebApi;
  readonly #transport: Transport;
  /** The channel of each message that was said. */
  readonly #channels = new Map<string, string>();

  constructor(
    private readonly loopback: Loopback,
    options: SlackEmulatorOptions,
  ) {
    const { server, origin } = loopback;
    const socket = options.mode === "socket";
    this.#workspace = new Workspace(options.clock ?? systemClock, origin, options);
    this.#api = new WebApi(this.#workspace, origin, options);
    this.#transport = socket ? socketTransport(server) : httpTransport();
    this.env = {
      SLACK_API_URL: `${origin}/api/`,
      SLACK_BOT_TOKEN: TOKENS.bot,
      ...(socket ? { SLACK_APP_TOKEN: TOKENS.app } : { SLACK_SIGNING_SECRET: SIGNING_SECRET }),
    };
    server.on("request", (request, response) => {
      this.#api.handle(request, response).catch((error) => response.writeHead(400).end(messageOf(error)));
    });
  }

  get messages(): Emulated.BotMessage[] {
    return this.#workspace.messages;
  }

  get showedWorking(): boolean {
    return this.#workspace.showedWorking;
  }

  /** Whether a working indicator or an unfinished stream is in sight now. */
  get working(): boolean {
    const { statuses, sessions, posts } = this.#workspace;
    return (
      statuses.size + sessions.size > 0 ||
      [...posts.values()].some((post) => post.streaming || post.content.isIndicator)
    );
  }

  get violations(): readonly string[] {
    return this.#workspace.violations;
  }

  /** The name of each method that the bot has called, oldest first. */
  get calls(): readonly string[] {
    return this.#api.calls;
  }

  connect(url: string): Promise<void> {
    return this.#transport.connect(url);
  }

  addPerson(options: SlackPersonOptions): Emulated.Person {
    return this.#workspace.addPerson(options);
  }

  say(person: Emulated.Person, text: string, options: SlackSayOptions = {}): Promise<Emulated.SaidMessage> {
    return this.#speak({ user: person.id }, text, options);
  }

  sayAsBot(text: string, options: Emulated.SayOptions = {}): Promise<Emulated.SaidMessage> {
    return this.#speak({ user: "U0ROBOT", bot_id: "B0ROBOT" }, text, options);
  }

  press(person: Emulated.Person, button: Emulated.BotButton): Promise<Emulated.Delivery> {
    const post = this.#workspace.posts.get(button.message);
    if (!post) throw new Error(`The message under "${button.label}" is gone.`);
    const responseUrl = this.#api.responseUrl(post.channel, person.id);
    const press = { ts: this.#workspace.nextTs(), responseUrl, trigger: randomUUID() };
    this.#workspace.triggers.set(press.trigger, { user: person.id, at: this.#workspace.clock.now() });
    return this.#deliver([events.pressEnvelope(person, button, post, press)]);
  }

  async openForm(person: Emulated.Person, button: Emulated.BotButton): Promise<Emulated.ShownForm | undefined> {
    this.#workspace.modals.delete(person.id);
    await this.press(person, button);
    return awaitForm(this.#workspace, this.#transport, person);
  }

  /** What the person's modal says outside its fields. Undefined if they have none open. */
  modalText(person: Emulated.Person): string | undefined {
    return this.#workspace.modals.get(person.id)?.text;
  }

  /** Opens the app's Messages tab. */
  openPane({ id }: Emulated.Person): Promise<Emulated.Delivery> {
    return this.emit({ type: "app_home_opened", tab: "messages", user: id, channel: directChannel(id) });
  }

  /** Those at the top of the person's Messages tab. */
  promptsFor({ id }: Emulated.Person): { title: string; message: string }[] {
    return this.#workspace.prompts.get(directChannel(id)) ?? [];
  }

  /** Presses the stop button in the message's thread, which also ends the streams there. */
  pressStop(person: Emulated.Person, { id, thread }: Emulated.SaidMessage): Promise<Emulated.Delivery> {
    const { sessions, posts } = this.#workspace;
    if (!thread || !sessions.has(thread)) throw new Error("Only a thread that is processing has a stop button.");
    const streams = [...posts.values()].filter((post) => post.streaming && post.threadTs === thread);
    for (const post of streams) post.streaming = false;
    const stopped = {
      channel: this.#channels.get(id),
      thread_ts: thread,
      streaming_message_ts: streams.map(({ ts }) => ts),
    };
    return this.emit({
      type: "agent_session_stopped",
      user: person.id,
      event_ts: this.#workspace.nextTs(),
      ...stopped,
    });
  }

  /** Runs the bot's slash command. */
  command(person: Emulated.Person, text: string, place: events.CommandPlace = "channel"): Promise<Emulated.Delivery> {
    const channel = events.commandChannel(person, place);
    return this.#deliver([events.commandEnvelope(person, text, channel, this.#api.responseUrl(channel, person.id))]);
  }

  /** Delivers an event exactly as given. Above 0, `retry` marks it as a repeat. */
  emit(event: events.SlackEvent, retry = 0): Promise<Emulated.Delivery> {
    return this.#deliver([events.eventEnvelope(event)], retry);
  }

  remove({ id }: Emulated.BotMessage): void {
    this.#workspace.posts.delete(id);
  }

  failNext(failure: Emulated.SendFailure): void {
    this.#workspace.failures.push(failure);
  }

  /** Answers the next call of a method with one of Slack's error codes. `ratelimited` is a 429 that asks for a minute. */
  refuseNext(method: string, error: string): void {
    this.#api.refusals.push({ method, error });
  }

  /** Keeps the calls of a method waiting, until the returned function is called. */
  stall(method: string): () => void {
    let resume = () => {};
    this.#api.stalls.set(method, new Promise((resolve) => (resume = resolve)));
    return resume;
  }

  /** Forgets the finished messages, so that a long load costs no more at its end. Returns how many there were. */
  clearMessages(): number {
    const { posts } = this.#workspace;
    const finished = [...posts.values()].filter((post) => !post.streaming && !post.content.isIndicator);
    for (const { ts } of finished) posts.delete(ts);
    return finished.length;
  }

  /** Ends every stream, as Slack does after some minutes. */
  expireStreams(): void {
    for (const post of this.#workspace.posts.values()) post.streaming = false;
  }

  /** An outage cuts Socket Mode and answers every call with 503. */
  setOutage(down: boolean): void {
    this.#api.down = down;
    if (down) this.#transport.disconnect();
  }

  async close(): Promise<void> {
    this.#transport.disconnect();
    await this.loopback.close();
  }

  async #speak(author: { user: string; bot_id?: string }, text: string, options: SlackSayOptions) {
    const { place = "direct" } = options;
    const ts = this.#workspace.nextTs();
    const { channel, threadTs } = this.#locate(place, author.user);
    this.#channels.set(ts, channel);
    if (threadTs) this.#workspace.threads.add(threadTs);
    const isFromOutside = this.#workspace.people.get(author.user)?.external === true;
    const files = options.files?.map((file) => attach(this.#workspace, file, isFromOutside));
    const delivery = await this.#deliver(events.messageEvents({ author, text, ts, channel, threadTs, files }, options));
    const opensThread = place !== "direct" || this.#workspace.isAgent;
    return { ...delivery, id: ts, thread: threadTs ?? (opensThread ? ts : undefined) };
  }

  #locate(place: Emulated.Place, user: string): { channel: string; threadTs: string | undefined } {
    if (typeof place === "string") {
      return { channel: place === "direct" ? directChannel(user) : CHANNEL, threadTs: undefined };
    }
    const { id, thread } = place.threadOf;
    const channel = this.#channels.get(id) ?? this.#workspace.posts.get(id)?.channel ?? CHANNEL;
    return { channel, threadTs: thread ?? id };
  }

  async #deliver(envelopes: Envelope[], retry = 0): Promise<Emulated.Delivery> {
    const acks = await Promise.all(envelopes.map((envelope) => this.#transport.deliver(envelope, retry)));
    return { acknowledged: acks.every(Boolean), redeliver: () => this.#deliver(envelopes, retry + 1) };
  }
}
