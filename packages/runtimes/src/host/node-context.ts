import { writeFileSync } from "node:fs";
import { format } from "node:util";
import type { Json, JsonObject } from "@skillway/core";
import { toJson } from "./node-outcome.ts";
import { encode, FD, type InvokeParams, type ServerMessage, type Startup } from "./protocol.ts";

type Answer = Exclude<ServerMessage, { method: string }>;
type Change = (value: Json) => Json | Promise<Json>;
type Attached = { name: string; type?: string; data: string | ArrayBuffer | ArrayBufferView };

/** The child's end of the channel. */
export class ServerLink {
  readonly #startup: Startup;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastId = 0;

  constructor(startup: Startup) {
    this.#startup = startup;
  }

  /** Blocks while the server is behind, so that nothing piles up in memory. */
  send(message: object): void {
    writeFileSync(FD.fromChild, encode(message, toJson));
  }

  answer(answer: Answer): void {
    this.#waiting.get(answer.id)?.(answer);
    this.#waiting.delete(answer.id);
  }

  /** The `ctx` of one call. */
  contextFor(call: number, { caller, requestId, approval, connections }: InvokeParams, signal: AbortSignal) {
    let notesLeft = this.#startup.notes;
    const note =
      (method: string) =>
      (...parts: unknown[]) => {
        if (notesLeft-- <= 0) return;
        this.send({ method, params: { call, text: format(...parts).slice(0, this.#startup.textCharacters) } });
      };
    return {
      caller,
      requestId,
      approval,
      connections,
      signal,
      log: note("log"),
      progress: note("progress"),
      notify: (to: string, text: string) => this.#request("notify", { call, to, text }),
      call: (skill: string, params: JsonObject = {}) => this.#request("call", { call, skill, params }),
      attach: (file: Attached) => this.#attach(call, file),
      state: {
        get: (key: string) => this.#request("state.get", { call, key }),
        peek: (key: string) => this.#request("state.peek", { call, key }),
        update: (key: string, change: Change) => this.#update(call, key, change),
        set: (key: string, value: Json = null) => this.#request("state.set", { call, key, value }),
        delete: (key: string) => this.#request("state.delete", { call, key }),
      },
    };
  }

  async #attach(call: number, { name, type, data }: Attached): Promise<Json> {
    const bytes = bytesOf(data);
    const { fileBytes, outputBytes } = this.#startup;
    if (bytes.length > fileBytes)
      throw Object.assign(new Error(`ctx.attach: ${name} is over ${fileBytes} bytes.`), { code: "TOO_LARGE" });
    // A file is larger than a message may be, so it goes in parts.
    const [upload, step] = [++this.#lastId, outputBytes / 2];
    for (let at = 0; at < bytes.length; at += step)
      await this.#request("attach.part", { call, upload, data: bytes.toString("base64", at, at + step) });
    return this.#request("attach", { call, upload, name, type });
  }

  async #update(call: number, key: string, change: Change): Promise<Json> {
    const update = ++this.#lastId;
    const current = await this.#request("state.update", { call, update, key });
    try {
      const value = await change(current);
      // Most often a change that forgot its `return`, which would wipe the value.
      if (toJson(value) === undefined) throw new TypeError("ctx.state.update: change must return the new value.");
      await this.#request("state.updated", { call, update, value });
      return value;
    } catch (error) {
      await this.#request("state.updated", { call, update });
      throw error;
    }
  }

  async #request(method: string, params: object): Promise<Json> {
    if (Buffer.byteLength(toJson(params) ?? "") > this.#startup.outputBytes) {
      const message = `What was given to ctx.${method} is over ${this.#startup.outputBytes} bytes of JSON.`;
      throw Object.assign(new Error(message), { code: "TOO_LARGE" });
    }
    const id = ++this.#lastId;
    this.send({ id, method, params });
    const answer = await new Promise<Answer>((resolve) => this.#waiting.set(id, resolve));
    if ("error" in answer) throw Object.assign(new Error(answer.error.message), answer.error.data);
    return answer.result;
  }
}

function bytesOf(data: Attached["data"]): Buffer {
  if (typeof data === "string") return Buffer.from(data);
  if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return Buffer.from(data);
  throw new TypeError("ctx.attach: data must be a string or bytes.");
}
