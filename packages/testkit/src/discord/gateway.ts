import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { type Guild, IDS, TOKEN } from "./guild.ts";
import * as payloads from "./payloads.ts";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
const INTENT = { guilds: 1 << 0, guildMessages: 1 << 9, directMessages: 1 << 12, messageContent: 1 << 15 };
const CLOSE = { normal: 1000, goingAway: 1001, undecodable: 4002, badToken: 4004, disallowedIntent: 4014 };
const LARGEST_PAYLOAD = 4096;
export const IDENTIFIES_A_DAY = 1000;

interface Session {
  intents: number;
  /** Every event so far. Its sequence number is its position, from 1. */
  log: string[];
  socket: WebSocket | undefined;
}

interface Payload {
  op: number;
  d: { token?: string; intents?: number; session_id?: string; seq?: number };
}

/** Like Discord, it gives every event to every session, and keeps them for one that resumes. */
export class Gateway {
  identifies = 0;
  readonly #sessions = new Map<string, Session>();
  readonly #sockets: WebSocketServer;
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(
    server: Server,
    readonly url: string,
    private readonly guild: Guild,
    readonly messageContent: boolean,
  ) {
    this.#sockets = new WebSocketServer({ server });
    this.#sockets.on("connection", (socket) => this.#greet(socket));
  }

  get connections(): WebSocket[] {
    return [...this.#sessions.values()].flatMap(({ socket }) => socket ?? []);
  }

  async connected(): Promise<void> {
    if (this.connections.length === 0) await once(this.#changes, "connected");
  }

  /** For an event that every session gets alike. */
  announce(type: string, data: object): void {
    for (const session of this.#sessions.values()) this.#dispatch(session, type, data);
  }

  announceMessage(message: payloads.Message): void {
    for (const session of this.#sessions.values()) {
      if (!(session.intents & (message.guild_id ? INTENT.guildMessages : INTENT.directMessages))) continue;
      const seen = session.intents & INTENT.messageContent ? message : payloads.withoutContent(message);
      this.#dispatch(session, "MESSAGE_CREATE", seen);
    }
  }

  /** Whether a bot has read all that was sent so far: a ping is answered only after what came before it. */
  async caughtUp(): Promise<boolean> {
    return (await Promise.all(this.connections.map(ping))).includes(true);
  }

  /** With a code, Discord ends the sessions. Without, the network fails and they can be resumed. */
  disconnect(code?: number): void {
    for (const session of this.#sessions.values()) session.socket = undefined;
    if (code) this.#sessions.clear();
    for (const socket of this.#sockets.clients) code ? socket.close(code) : socket.terminate();
  }

  #greet(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      if (Buffer.byteLength(String(data)) > LARGEST_PAYLOAD) {
        this.guild.violations.push(`A gateway payload may have ${LARGEST_PAYLOAD} bytes.`);
        return socket.close(CLOSE.undecodable);
      }
      const { op, d }: Payload = JSON.parse(String(data));
      if (op === OP.heartbeat) return socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (op !== OP.identify && op !== OP.resume) return;
      if (d.token !== TOKEN) return socket.close(CLOSE.badToken);
      op === OP.identify ? this.#identify(socket, d) : this.#resume(socket, d);
    });
    socket.on("close", (code) => {
      for (const [id, session] of this.#sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === CLOSE.normal || code === CLOSE.goingAway) this.#sessions.delete(id);
      }
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  #identify(socket: WebSocket, { intents = 0 }: Payload["d"]): void {
    if (++this.identifies > IDENTIFIES_A_DAY) {
      this.guild.violations.push(`A bot may identify ${IDENTIFIES_A_DAY} times a day.`);
      return void socket.close(CLOSE.badToken);
    }
    if (intents & INTENT.messageContent && !this.messageContent) return void socket.close(CLOSE.disallowedIntent);
    const [id, session] = [randomUUID(), { intents, log: [], socket }];
    this.#sessions.set(id, session);
    this.#dispatch(session, "READY", {
      v: 10,
      user: payloads.user(payloads.BOT),
      application: { id: IDS.bot, flags: 0 },
      guilds: [{ id: IDS.guild, unavailable: true }],
      session_id: id,
      resume_gateway_url: this.url,
    });
    if (intents & INTENT.guilds) this.#dispatch(session, "GUILD_CREATE", payloads.guild(this.guild));
    this.#changes.emit("connected");
  }

  #resume(socket: WebSocket, { session_id = "", seq = 0 }: Payload["d"]): void {
    const session = this.#sessions.get(session_id);
    if (!session) return void socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
    session.socket = socket;
    for (const missed of session.log.slice(seq)) socket.send(missed);
    this.#dispatch(session, "RESUMED", {});
    this.#changes.emit("connected");
  }

  #dispatch(session: Session, type: string, data: object): void {
    const event = JSON.stringify({ op: OP.dispatch, t: type, s: session.log.length + 1, d: data });
    session.log.push(event);
    session.socket?.send(event);
  }
}

function ping(socket: WebSocket): Promise<boolean> {
  const mark = randomUUID();
  return new Promise((resolve) => {
    const settle = (answered: boolean) => {
      socket.off("pong", onPong).off("close", onClose);
      resolve(answered);
    };
    const onPong = (data: Buffer) => String(data) === mark && settle(true);
    const onClose = () => settle(false);
    socket.setMaxListeners(0).on("pong", onPong).on("close", onClose).ping(mark);
  });
}
