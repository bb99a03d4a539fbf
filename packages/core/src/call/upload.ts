import mime from "mime";
import { SkillwayError } from "../base/errors.ts";
import { LIMITS, MB } from "../base/limits.ts";
import type { Upload } from "../model/file.ts";

const ANY_BYTES = "application/octet-stream";
const MEDIA_TYPE = /^[a-z\d][\w.+-]{0,63}\/[a-z\d][\w.+-]{0,126}$/;
/** Controls, and the marks that turn text round, with which `gpj.exe` reads as `exe.jpg`. */
const UNSEEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** File systems allow 255. */
const NAME_BYTES = 200;

/** A name that is safe as the last part of a path. A long one keeps its ending. */
export function cleanName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? "").replace(UNSEEN, "").trim();
  if (/^\.*$/.test(name)) return "file";
  if (Buffer.byteLength(name) <= NAME_BYTES) return name;
  const [ending = ""] = /\.\w{1,10}$/.exec(name) ?? [];
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES - ending.length));
  return name.slice(0, read) + ending;
}

/** A name for bytes that came without one, or without an ending. */
export function nameFor(stem: string, type: string): string {
  const ending = mime.getType(stem) && stem.includes(".") ? undefined : mime.getExtension(type);
  return ending ? `${stem}.${ending}` : stem;
}

/** The first that says something: the stated type, the name's ending, or the `fallback`. */
export function typeOf(name: string, stated?: string, fallback?: string): string {
  const types = [stated, name.includes(".") ? mime.getType(name) : undefined, fallback];
  const bare = types.map((type) => (type ?? "").replace(/;.*/s, "").trim().toLowerCase());
  return bare.find((type) => MEDIA_TYPE.test(type) && type !== ANY_BYTES) ?? ANY_BYTES;
}

/** Hangs up as soon as the limit is passed. */
export async function readUpload({ name, body }: Upload): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body instanceof Uint8Array ? [body] : body) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function tooLarge(name: string): SkillwayError {
  return new SkillwayError("TOO_LARGE", `${cleanName(name)} is over ${LIMITS.fileBytes / MB} MB, the most for a file.`);
}
