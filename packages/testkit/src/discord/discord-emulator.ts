import { type Clock, messageOf, systemClock } from "@skillway/core";
import type * as Emulated from "../emulator.ts";
import { type Loopback, openLoopback } from "../loopback.ts";
import { Cdn } from "./cdn.ts";
import { Client } from "./client.ts";
import { Gateway } from "./gateway.ts";
import { CHANNEL_TYPE, type Channel, type DiscordPersonOptions, Guild, IDS, TOKEN, type User } from "./guild.ts";
import * as payloads from "./payloads.ts";
import { RestApi, type Trouble } from "./rest-api.ts";
import { openThread } from "./routes.ts";

export interface DiscordEmulatorOptions {
  /** Times interactions, nonces and rate limits. */
  clock?: Clock | undefined;
  /** Answers 429 past Discord's rate limits. Default false. */
  rateLimits?: boolean | undefined;
  /** Whether the application has the Message Content Intent. Default true. */
  messageContent?: boolean | undefined;
  /** The bot's permissions, as its invite link gives them. Default all. */
  permissions?: string | undefined;
}

export interface DiscordSayOptions extends Emulated.SayOptions {
  /** Makes it a reply, with no ping. */
  replyTo?: { id: string } | undefined;
  /** The words of someone else's message, which is forwarded with this one. */
  forwarded?: string | undefined;
  /** Laid over the event's own fields. */
  fields?: object | undefined;
}

const OTHER_BOT: User = { id: "100000000000000005", name: "Robot", bot: true, roles: [] };

export async function startDiscordEmulator(options: DiscordEmulatorOptions = {}): Promise<DiscordEmulator> {
  return new DiscordEmulator(await openLoopback(), options);
}

/** Discord's REST API and gateway. It takes no acknowledgement of a message: one counts as taken once a bot has read it. */
export class DiscordEmulator implements Emulated.PlatformEmulator {
  readonly platform = "discord";
  readonly channel = `discord:channel:${IDS.channel}`;
  readonly ids = IDS;
  readonly env: Record<string, string>;
  readonly #guild: Guild;
  readonly #gateway: Gateway;
  readonly #api: RestApi;
  #down = false;

  constructor(
    readonly loopback: Loopback,
    { clock = systemClock, rateLimits = false, messageContent = true, permissions = "-1" }: DiscordEmulatorOptions,
  ) {
    const { server, origin } = loopback;
    this.#guild = new Guild(clock, BigInt(permissions), new Cdn(origin, clock));
    this.#gateway = new Gateway(server, origin.replace("http", "ws"), this.#guild, messageContent);
    this.#api = new RestApi(this.#guild, this.#gateway, rateLimits);
    this.env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `${origin}/api` };
    server.on("connection", (socket) => this.#down && socket.resetAndDestroy());
    server.on("request", (request, response) => {
      if (request.url?.startsWith("/attachments/")) return this.#guild.cdn.handle(request, response);
      this.#api.handle(request, response).catch((error) => response.writeHead(400).end(messageOf(error)));
    });
  }

  get messages(): Emulated.BotMessage[] {
    return this.#guild.messages;
  }

  get showedWorking(): boolean {
    return this.#guild.showedWorking;
  }

  get violations(): readonly string[] {
    return [...this.#guild.violations, ...this.#guild.cdn.violations];
  }

  /** The route of each call that the bot has made, oldest first, with `*` for each id. */
  get calls(): readonly string[] {
    return this.#api.calls;
  }

  /** How many instances are on the gateway now. */
  get connections(): number {
    return this.#gateway.connections.length;
  }

  /** Discord posts nothing to Skillway, so it needs no address. */
  connect(_url?: string): Promise<void> {
    return this.#gateway.connected();
  }

  addPerson(options: DiscordPersonOptions): Emulated.Person {
    const known = this.#guild.roles.size;
    const person = this.#guild.addPerson(options);
    for (const [name, id] of [...this.#guild.roles].slice(known)) {
      this.#gateway.announce("GUILD_ROLE_CREATE", { guild_id: IDS.guild, role: payloads.role(id, name) });
    }
    return person;
  }

  say(person: Emulated.Person, text: string, options: DiscordSayOptions = {}): Promise<Emulated.SaidMessage> {
    return this.#speak(this.#user(person), text, options);
  }

  sayAsBot(text: string, options: DiscordSayOptions = {}): Promise<Emulated.SaidMessage> {
    return this.#speak(OTHER_BOT, text, options);
  }

  async press(person: Emulated.Person, button: Emulated.BotButton): Promise<Emulated.Delivery> {
    return (await this.#client(person).press(button)).delivery;
  }

  /** Of a form with several pages it shows the first, and submitting goes through them all. */
  openForm(person: Emulated.Person, button: Emulated.BotButton): Promise<Emulated.ShownForm | undefined> {
    return this.#client(person).openForm(button);
  }

  /** Runs the slash command that the bot has registered. `stale` is a client that offers it where it no longer is. */
  async command(
    person: Emulated.Person,
    text: string,
    place: Emulated.Place | "group" = "channel",
    { stale = false } = {},
  ): Promise<Emulated.Delivery> {
    const channel = place === "group" ? { id: IDS.group, type: CHANNEL_TYPE.group } : this.#locate(place, person.id);
    return (await this.#client(person).command(text, channel, stale)).delivery;
  }

  remove({ id }: Emulated.BotMessage): void {
    this.#guild.posts.delete(id);
  }

  failNext(failure: Emulated.SendFailure): void {
    this.#guild.failures.push(failure);
  }

  /** Refuses the next call of a route, which is named as in `calls`. */
  refuseNext(route: string, trouble: Trouble): void {
    this.#api.troubles.push({ route, trouble });
  }

  /** Closes the gateway with this code and ends its sessions. Without a code, they can be resumed. */
  disconnect(code?: number): void {
    this.#gateway.disconnect(code);
  }

  /** An outage cuts every connection and resets each new one. Sessions outlast it. */
  setOutage(down: boolean): void {
    this.#down = down;
    if (!down) return;
    this.#gateway.disconnect();
    this.loopback.server.closeAllConnections();
  }

  async close(): Promise<void> {
    this.setOutage(true);
    await this.loopback.close();
  }

  async #speak(author: User, text: string, options: DiscordSayOptions): Promise<Emulated.SaidMessage> {
    const { place = "direct", mention, files = [], replyTo, forwarded, fields } = options;
    const guild = this.#guild;
    const [channel, id] = [this.#locate(place, author.id), guild.nextId()];
    const attachments = files.map((file) => guild.cdn.add(guild.nextId(), file));
    guild.said.set(id, { channel, author, attachments });
    const content = mention ? `<@${mention === true ? IDS.bot : mention.id}> ${text}` : text;
    const answered = replyTo && payloads.message(guild, replyTo.id, channel, this.#authorOf(replyTo.id), "");
    const message = {
      ...payloads.message(guild, id, channel, author, content),
      attachments,
      ...(answered && { type: 19, message_reference: { message_id: answered.id }, referenced_message: answered }),
      ...(forwarded && { message_snapshots: [{ message: { type: 0, content: forwarded, attachments: [] } }] }),
      ...fields,
    };
    const deliver = async (): Promise<Emulated.Delivery> => {
      this.#gateway.announceMessage(message);
      return { acknowledged: await this.#gateway.caughtUp(), redeliver: deliver };
    };
    const thread = channel.parent ? channel.id : id;
    return { ...(await deliver()), id, thread: channel.recipient ? undefined : thread };
  }

  #client(person: Emulated.Person): Client {
    return new Client(this.#guild, this.#gateway, this.#user(person));
  }

  /** A direct conversation has no threads. Elsewhere, the person opens the thread if no one has. */
  #locate(place: Emulated.Place, user: string): Channel {
    const guild = this.#guild;
    if (typeof place === "string") return place === "direct" ? guild.directChannel(user) : guild.channel(IDS.channel);
    const { id } = place.threadOf;
    const channel = (guild.said.get(id) ?? guild.posts.get(id))?.channel;
    if (channel?.recipient || channel?.parent) return channel;
    return guild.channels.get(id) ?? openThread(guild, this.#gateway, id, "Thread");
  }

  #authorOf(message: string): User {
    return this.#guild.said.get(message)?.author ?? payloads.BOT;
  }

  #user({ id, name }: Emulated.Person): User {
    const user = this.#guild.people.get(id);
    if (!user) throw new Error(`${name} wasn't added to this emulator.`);
    return user;
  }
}
