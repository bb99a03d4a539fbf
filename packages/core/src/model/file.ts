import { fileNameOf, isFileId } from "../base/file-id.ts";
import type { Json, JsonObject } from "../base/json.ts";
import { isJsonObject } from "../base/json.ts";

/** A file that Skillway keeps. The names are those of the HTTP API. */
export type StoredFile = {
  id: string;
  /** Without folders or control characters. It is still the sender's text: escape it wherever it is shown. */
  name: string;
  /** A media type in lower case, without parameters, such as `image/png`. */
  type: string;
  /** In bytes. */
  size: number;
};

export interface FileWithBytes extends StoredFile {
  bytes: Uint8Array;
}

/** A file on its way into the store. */
export interface Upload {
  name: string;
  /** Without it, or if it is `application/octet-stream`, the name's ending decides. */
  type?: string | undefined;
  /** A stream is read only up to `LIMITS.fileBytes`. */
  body: Uint8Array | AsyncIterable<Uint8Array>;
}

/** A file that lies with the platform. The core fetches it through `Adapter.download`, after the acknowledgement. */
export interface Attachment {
  name: string;
  type?: string | undefined;
  /** As the platform states it. One that is too large isn't fetched at all. */
  size?: number | undefined;
  /** What `download` needs, such as a URL. It lies in the inbox until the turn is taken, so it holds no token. */
  source: JsonObject;
}

/** A bare name stands for a file that can't be had, such as a sticker. The person is told so. */
export type IncomingFile = Attachment | StoredFile | string;

/** Why a message's file wasn't received. */
export type Rejection = "unwanted" | "anonymous" | "unsupported" | "tooMany" | "tooLarge" | "allowance" | "unfetched";

/** What became of a message's files. */
export interface Arrival {
  files: StoredFile[];
  rejected: { name: string; why: Rejection }[];
}

/** What the store holds of a file, beside its bytes. */
export interface FileRecord {
  file: StoredFile;
  /** A caller's id. */
  owner: string;
  /** It was made from something private or sensitive. Its bytes can't be masked, so only its owner may get it (G11). */
  private: boolean;
  parts: number;
  expiresAt: number;
}

export const fileKeys = {
  record: (id: string) => `file:${id}`,
  part: (id: string, index: number) => `file-part:${id}:${index}`,
  /** The first caller to use an upload that came without one. */
  claim: (id: string) => `file-claim:${id}`,
  link: (token: string) => `file-link:${token}`,
};

export function isStoredFile(value: unknown): value is StoredFile {
  return fileNameOf(value) !== undefined;
}

export function nameOfFile(file: IncomingFile): string {
  return typeof file === "string" ? file : file.name;
}

/** A file is given by its id, or whole, as a handler or an earlier call had it. */
export function idOfFile(given: Json): string | undefined {
  const id = isJsonObject(given) ? given.id : given;
  return isFileId(id) ? id : undefined;
}

/** The files that lie anywhere in a value, each once. */
export function filesIn(value: unknown): StoredFile[] {
  const walk = (node: unknown): StoredFile[] =>
    isStoredFile(node) ? [node] : typeof node === "object" && node !== null ? Object.values(node).flatMap(walk) : [];
  return [...new Map(walk(value).map((file) => [file.id, file])).values()];
}
