import { createHmac, randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";

export const SIGNING_SECRET = "emulated-signing-secret";

/** How long Slack waits for an acknowledgement. */
const ACK_MS = 3000;

export interface Envelope {
  type: "events_api" | "interactive" | "slash_commands";
  payload: Record<string, unknown>;
}

export interface Transport {
  connect(url: string): Promise<void>;
  /** The bot's acknowledgement, if one came in time. */
  deliver(envelope: Envelope, retry: number): Promise<{ body?: object | undefined } | undefined>;
  disconnect(): void;
}

/** The headers with which Slack signs this body at `sentAt`, in milliseconds. */
export function signSlackRequest(body: string, sentAt = Date.now(), secret = SIGNING_SECRET): Record<string, string> {
  const timestamp = String(Math.floor(sentAt / 1000));
  const signature = createHmac("sha256", secret).update(`v0:${timestamp}:${body}`).digest("hex");
  return { "x-slack-request-timestamp": timestamp, "x-slack-signature": `v0=${signature}` };
}

export function httpTransport(): Transport {
  let endpoint: URL | undefined;
  return {
    async connect(url) {
      endpoint = new URL("/slack/events", url);
    },
    async deliver(envelope, retry) {
      if (!endpoint) throw new Error("Call connect(url) before anyone speaks.");
      const { body, type } = encode(envelope);
      const headers = {
        "content-type": type,
        ...signSlackRequest(body),
        ...(retry > 0 && { "x-slack-retry-num": String(retry), "x-slack-retry-reason": "http_timeout" }),
      };
      try {
        const response = await fetch(endpoint, { method: "POST", headers, body, signal: AbortSignal.timeout(ACK_MS) });
        const answer = await response.text();
        return response.ok ? { body: answer.startsWith("{") ? JSON.parse(answer) : undefined } : undefined;
      } catch {
        return undefined;
      }
    },
    disconnect() {},
  };
}

function encode({ type, payload }: Envelope): { body: string; type: string } {
  if (type === "events_api") return { body: JSON.stringify(payload), type: "application/json" };
  const fields = type === "interactive" ? { payload: JSON.stringify(payload) } : (payload as Record<string, string>);
  return { body: String(new URLSearchParams(fields)), type: "application/x-www-form-urlencoded" };
}

/** Like Slack, it hands each envelope to one of the open connections. */
export function socketTransport(server: Server): Transport {
  const sockets = new WebSocketServer({ server, path: "/socket" });
  const acks = new EventEmitter().setMaxListeners(0);
  const open = (): WebSocket[] => [...sockets.clients].filter((socket) => socket.readyState === socket.OPEN);
  let delivered = 0;

  sockets.on("connection", (socket) => {
    socket.on("message", (data) => {
      const { envelope_id, payload } = JSON.parse(String(data));
      acks.emit(envelope_id, payload);
    });
    socket.on("error", () => socket.terminate());
    socket.send(JSON.stringify({ type: "hello", num_connections: sockets.clients.size }));
  });

  return {
    async connect() {
      if (open().length === 0) await once(sockets, "connection");
    },
    async deliver(envelope, retry) {
      const socket = open()[delivered++ % open().length];
      if (!socket) return undefined;
      const id = randomUUID();
      socket.send(JSON.stringify({ ...envelope, envelope_id: id, retry_attempt: retry }));
      return once(acks, id, { signal: AbortSignal.timeout(ACK_MS) }).then(
        ([body]) => ({ body }),
        () => undefined,
      );
    },
    disconnect() {
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
