import { isJsonObject, type Json, LIMITS, parseJson, type Skill } from "@skillway/core";
import { fault, type Outcome } from "../host/protocol.ts";
import { OUTPUT_TOO_LARGE, returned, threw, unauthorized } from "../remote/attempts.ts";

const PASSING = [408, 429, 502, 503, 504];
/** The request was stopped at the door, so a write certainly wasn't made. */
const TURNED_AWAY = [401, 403, 429];
/** Where APIs put the words of an error, RFC 9457's among them. */
const MESSAGE_KEYS = ["detail", "message", "msg", "error_description", "error", "errors", "title"];

/** What an API's last answer comes to. A status such as 404 is thrown as `HTTP_404`, which `errors` may list. */
export async function readResponse(response: Response, skill: Skill, redirected: boolean): Promise<Outcome> {
  const bytes = await readWithin(response, LIMITS.outputBytes);
  const contentType = response.headers.get("content-type")?.toLowerCase() || "text/plain";
  const [type = ""] = contentType.split(/\s*;/);
  const [, charset = "utf-8"] = /charset="?([\w-]+)/.exec(contentType) ?? [];
  const text = bytes && decoderFor(charset).decode(bytes);
  const json = parseJson(text ?? "");

  if (!response.ok) {
    const { status, statusText } = response;
    const code = `HTTP_${status}`;
    const said = json === undefined ? type === "text/plain" && text?.trim() : messageIn(json);
    const message = said || statusText || "The API gave no reason.";
    const isUndone = skill.effect === "write" && TURNED_AWAY.includes(status) && !Object.hasOwn(skill.errors, code);
    if (isUndone && !redirected && status === 401) return unauthorized(skill, message);
    return isUndone && !redirected
      ? fault("NOT_STARTED", `${code}: ${message}`)
      : threw(code, message, PASSING.includes(status));
  }
  if (text === undefined) return OUTPUT_TOO_LARGE;
  if (text.trim() === "") return returned(null);
  if (/[/+]json$/.test(type)) {
    return json === undefined
      ? fault("INVALID_OUTPUT", "The API's answer claims to be JSON, but isn't.")
      : returned(json);
  }
  return returned(typeof json === "object" ? json : text);
}

/** The API has answered, so a misspelled charset must not pass for a failed request. */
function decoderFor(charset: string) {
  try {
    return new TextDecoder(charset);
  } catch {
    return new TextDecoder();
  }
}

/** Counts what has been decompressed, and hangs up at the limit. */
export async function readWithin({ body }: Response, limit: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function messageIn(body: Json | undefined, depth = 4): string | undefined {
  if (typeof body === "string") return body.trim();
  if (depth === 0) return undefined;
  const places = isJsonObject(body) ? MESSAGE_KEYS.map((key) => body[key]) : Array.isArray(body) ? body : [];
  return places.map((place) => messageIn(place, depth - 1)).find(Boolean);
}
