import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { type Clock, messageOf, systemClock } from "@skillway/core";
import type * as Emulated from "../emulator.ts";
import { type Loopback, openLoopback } from "../loopback.ts";
import { Gateway } from "./gateway.ts";
import { type Channel, type DiscordPersonOptions, Guild, IDS, TOKEN, type User } from "./guild.ts";
import * as payloads from "./payloads.ts";
import { RestApi, type Trouble } from "./rest-api.ts";
import { ACKNOWLEDGE_WITHIN, openThread } from "./routes.ts";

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
    this.#guild = new Guild(clock, BigInt(permissions));
    this.#gateway = new Gateway(server, origin.replace("http", "ws"), this.#guild, messageContent);
    this.#api = new RestApi(this.#guild, this.#gateway, rateLimits);
    this.env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `${origin}/api` };
    server.on("connection", (socket) => this.#down && socket.resetAndDestroy());
    server.on("request", (request, response) => {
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
    return this.#guild.violations;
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

  press(person: Emulated.Person, button: Emulated.BotButton): Promise<Emulated.Delivery> {
    const post = this.#guild.posts.get(button.message);
    if (!post) throw new Error(`The message under "${button.label}" is gone.`);
    const data = { component_type: 2, custom_id: button.value };
    return this.#interact(person, post.channel, { type: 3, data, message: payloads.post(this.#guild, post) });
  }

  /** Runs the slash command that the bot has registered. */
  command(person: Emulated.Person, text: string, place: Emulated.Place = "channel"): Promise<Emulated.Delivery> {
    const [[name, command] = []] = this.#guild.commands;
    if (!command) throw new Error("The bot has registered no slash command.");
    const options = text === "" ? undefined : [{ type: 3, name: command.option, value: text }];
    const data = { id: this.#guild.nextId(), type: 1, name, options };
    return this.#interact(person, this.#locate(place, person.id), { type: 2, data });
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
    const { place = "direct", mention, files = [], replyTo, fields } = options;
    const guild = this.#guild;
    const [channel, id] = [this.#locate(place, author.id), guild.nextId()];
    guild.said.set(id, { channel, author });
    const content = mention ? `<@${mention === true ? IDS.bot : mention.id}> ${text}` : text;
    const answered = replyTo && payloads.message(guild, replyTo.id, channel, this.#authorOf(replyTo.id), "");
    const message = {
      ...payloads.message(guild, id, channel, author, content),
      attachments: files.map((file) => ({ id: guild.nextId(), filename: typeof file === "string" ? file : file.name })),
      ...(answered && { type: 19, referenced_message: answered }),
      ...fields,
    };
    const deliver = async (): Promise<Emulated.Delivery> => {
      this.#gateway.announceMessage(message);
      return { acknowledged: await this.#gateway.caughtUp(), redeliver: deliver };
    };
    const thread = channel.parent ? channel.id : id;
    return { ...(await deliver()), id, thread: channel.recipient ? undefined : thread };
  }

  #interact(person: Emulated.Person, channel: Channel, fields: object): Promise<Emulated.Delivery> {
    const [id, token, at] = [this.#guild.nextId(), randomUUID(), this.#guild.clock.now()];
    const interaction = { id, token, at, channel, user: person.id, acknowledged: false };
    this.#guild.interactions.set(token, interaction);
    const deliver = async (): Promise<Emulated.Delivery> => {
      this.#gateway.announce("INTERACTION_CREATE", {
        ...payloads.interaction(interaction, this.#user(person)),
        ...fields,
      });
      const read = await this.#gateway.caughtUp();
      for (let waited = 0; read && !interaction.acknowledged && waited < ACKNOWLEDGE_WITHIN; waited += 5)
        await setTimeout(5);
      return { acknowledged: interaction.acknowledged, redeliver: deliver };
    };
    return deliver();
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
