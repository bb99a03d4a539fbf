import { once } from "node:events";
import { type Clock, type Logger, messageOf, SECOND } from "@skillway/core";
import type { Client, GatewayDispatchPayload } from "discord.js";
import { restOptions, type Sdk } from "./api.ts";
import { type DiscordConfig, tokenError } from "./config.ts";
import { reconnecting } from "./reconnecting.ts";
import { throughRelay } from "./relay.ts";

/** The SDK tries an unreachable gateway for ever, and gives unavailable servers 15 seconds. */
const CONNECT_WITHIN = 30 * SECOND;
const AUTHENTICATION_FAILED = 4004;
const DISALLOWED_INTENT = 4014;

interface Parts {
  sdk: Sdk;
  clock: Clock;
  logger: Logger;
  /** Gets every event in order, once the client knows its servers. */
  take(event: GatewayDispatchPayload, client: Client<true>): void;
}

/** The connection over which Discord delivers events. Its client also keeps each server's channels and roles. */
export class Gateway {
  #client: Client | undefined;
  #connection: AbortController | undefined;
  #closed: Promise<void> = Promise.resolve();

  constructor(
    private readonly config: DiscordConfig,
    private readonly parts: Parts,
  ) {}

  get client(): Client<true> {
    if (!this.#client?.isReady()) throw new Error("Discord isn't connected.");
    return this.#client;
  }

  async start(): Promise<void> {
    const { Guilds, GuildMessages, DirectMessages, MessageContent } = this.parts.sdk.GatewayIntentBits;
    const intents = Guilds | GuildMessages | DirectMessages;
    try {
      await this.#connect(intents | MessageContent);
    } catch (error) {
      if (!(error instanceof Error) || error.cause !== DISALLOWED_INTENT) throw error;
      this.parts.logger.warn(
        {},
        "Discord's Message Content Intent is off, so each message in a server needs a mention",
      );
      await this.#connect(intents);
    }
  }

  stop(): Promise<void> {
    this.#connection?.abort();
    return this.#closed;
  }

  async #connect(intents: number): Promise<void> {
    const connection = new AbortController();
    const { signal } = connection;
    const client = this.#createClient(intents, connection);
    [this.#client, this.#connection] = [client, connection];
    this.#closed = once(signal, "abort").then(() => client.destroy());

    const giveUp = () => connection.abort(new Error("Discord's gateway didn't answer."));
    const cancel = this.parts.clock.after(CONNECT_WITHIN, giveUp);
    try {
      await Promise.all([once(client, "clientReady", { signal }), client.login(this.config.token)]);
    } catch (error) {
      const isRejected = error instanceof Error && "code" in error && error.code === "TokenInvalid";
      connection.abort(isRejected ? tokenError("was rejected by Discord") : error);
      throw signal.reason;
    } finally {
      cancel();
    }
  }

  #createClient(intents: number, connection: AbortController): Client {
    const { sdk, clock, logger, take } = this.parts;
    const { network } = this.config;
    let early: GatewayDispatchPayload[] | undefined = [];
    const onFailure = (error: unknown) =>
      early ? connection.abort(error) : logger.warn({ cause: messageOf(error) }, "Discord's gateway can't be reached");
    const strategy = reconnecting(sdk, clock, connection.signal);
    const client = new sdk.Client({
      intents,
      rest: restOptions(this.config),
      ws: {
        buildStrategy: network.isDirect ? strategy : throughRelay(strategy, network, connection.signal, onFailure),
      },
      makeCache: sdk.Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
    });

    // Raw events, because the SDK's own drop a message whose channel it hasn't cached.
    client.on("raw", (event: GatewayDispatchPayload) => early?.push(event));
    client.once("clientReady", (ready) => {
      for (const event of early ?? []) take(event, ready);
      early = undefined;
      client.on("raw", (event: GatewayDispatchPayload) => take(event, ready));
    });

    client.on("error", (error) => logger.warn({ cause: messageOf(error) }, "Discord's client failed at an event"));
    client.on("shardError", (error) => logger.debug({ cause: messageOf(error) }, "Discord's gateway failed"));
    client.on("shardDisconnect", ({ code }) => {
      const error =
        code === AUTHENTICATION_FAILED
          ? tokenError("was rejected by Discord")
          : new Error(`Discord closed the gateway with code ${code}.`, { cause: code });
      if (!early) logger.error({ cause: error.message }, "Discord stays disconnected until Skillway is restarted");
      connection.abort(error);
    });
    return client;
  }
}
