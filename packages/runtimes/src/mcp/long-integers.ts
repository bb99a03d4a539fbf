import { randomUUID } from "node:crypto";
import { type JsonObject, parseJson, type Schema, withIntegers } from "@skillway/core";

// The SDK reads and writes JSON itself, and would round a long integer. So messages are mended as text, on either side of it.

const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");

/** A tool's arguments, with the long integers marked for `outgoing`. */
export function marked(input: Schema, params: JsonObject): JsonObject {
  return withIntegers(input, params, (digits) => MARK + digits);
}

export function outgoing(message: string): string {
  return message.replace(MARKED, "$1");
}

/** The same message with its long integers as text. */
export function incoming(message: string): string {
  const value = /\d{16}/.test(message) ? parseJson(message) : undefined;
  return value === undefined ? message : JSON.stringify(value);
}

/** A `fetch` that does both, for answers in JSON and for streams of events. */
export function exactly(send: (url: string | URL, init?: RequestInit) => Promise<Response>): typeof send {
  return async (url, init) => {
    const response = await send(url, typeof init?.body === "string" ? { ...init, body: outgoing(init.body) } : init);
    const type = response.headers.get("content-type") ?? "";
    if (!response.ok || !response.body) return response;
    const head = { status: response.status, headers: [...response.headers] };
    if (type.includes("application/json")) return new Response(incoming(await response.text()), head);
    if (!type.includes("text/event-stream")) return response;
    const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(mendingEvents());
    return new Response(events.pipeThrough(new TextEncoderStream()), head);
  };
}

function mendingEvents(): TransformStream<string, string> {
  let open = "";
  return new TransformStream({
    transform(chunk, stream) {
      const events = (open + chunk).split(/\r?\n\r?\n/);
      open = events.pop() ?? "";
      for (const lines of events.map((event) => event.split(/\r?\n/))) {
        const data = lines.flatMap((line) => (line.startsWith("data:") ? line.replace(/^data: ?/, "") : []));
        const mended = data.length > 0 ? incoming(data.join("\n")).split("\n") : [];
        const others = lines.filter((line) => !line.startsWith("data:"));
        stream.enqueue(`${[...others, ...mended.map((line) => `data: ${line}`)].join("\n")}\n\n`);
      }
    },
    flush: (stream) => stream.enqueue(open),
  });
}
