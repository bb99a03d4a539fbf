import type { Socket as Connection } from "node:net";
import { type Clock, type Logger, MINUTE, messageOf, SECOND } from "@skillway/core";
import type { Network } from "@skillway/core/network";
import type { SocketModeReceiver } from "@slack/bolt";
import type { Dispatcher } from "undici";
import { asSettingsError, type Bolt, type ClientOptions } from "./api.ts";
import type { Accept } from "./webhook.ts";

interface Parts {
  sdk: Bolt;
  options: ClientOptions;
  network: Network;
  accept: Accept;
  clock: Clock;
  logger: Logger;
}

/** Socket Mode, acknowledging only what was accepted. */
export class Socket {
  readonly #client: SocketModeReceiver["client"];
  #state: "stopped" | "connecting" | "connected" = "stopped";
  #cancelRetry: (() => void) | undefined;
  /** The SDK neither ends a connection that it didn't open itself, nor says why one couldn't be opened. */
  #connection: Promise<Connection> | undefined;

  static async create(appToken: string, parts: Parts): Promise<Socket> {
    const dispatcher = await parts.network.openDispatcher((opening) => {
      socket.#connection = opening;
    });
    const socket: Socket = new Socket(appToken, parts, dispatcher);
    return socket;
  }

  private constructor(
    appToken: string,
    private readonly parts: Parts,
    dispatcher: Dispatcher,
  ) {
    const { sdk, options } = parts;
    // When the SDK's own reconnecting gives up, it throws where nothing can catch it, which would end the process.
    this.#client = new sdk.SocketModeReceiver({
      appToken,
      dispatcher,
      logger: options.logger,
      autoReconnectEnabled: false,
      installerOptions: { clientOptions: options },
    }).client;
    this.#client.on("slack_event", ({ body, ack }) => this.#take(body, ack));
    this.#client.on("disconnected", () => {
      this.#connection?.then(
        (connection) => connection.destroy(),
        () => {},
      );
      if (this.#state === "connected") void this.#reconnect(0);
    });
  }

  async start(): Promise<void> {
    this.#state = "connecting";
    this.#connection = undefined;
    try {
      await this.#client.start();
    } catch (error) {
      await this.#connection;
      throw asSettingsError(error ?? new Error("Slack closed the connection."), "SLACK_APP_TOKEN");
    }
    if (this.#state === "connecting") this.#state = "connected";
  }

  async stop(): Promise<void> {
    this.#state = "stopped";
    this.#cancelRetry?.();
    await this.#client.disconnect();
  }

  async #take(payload: unknown, ack: (body?: object) => Promise<void>): Promise<void> {
    try {
      const accepted = await this.parts.accept(payload);
      if (accepted) await ack(accepted.body);
    } catch (error) {
      this.parts.logger.warn({ cause: messageOf(error) }, "A stored Slack event couldn't be acknowledged");
    }
  }

  async #reconnect(failures: number): Promise<void> {
    const { clock, logger } = this.parts;
    try {
      await this.start();
    } catch (error) {
      if (this.#state === "stopped") return;
      const delay = Math.min(SECOND * 2 ** failures, MINUTE);
      logger.warn({ cause: messageOf(error), delay }, "Slack can't be reached, and will be tried again");
      this.#cancelRetry = clock.after(delay, () => this.#reconnect(failures + 1));
    }
  }
}
