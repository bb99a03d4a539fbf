import type { JsonObject } from "../base/json.ts";

/** A file that Skillway keeps. The names are those of the HTTP API. */
export type StoredFile = {
  /** Random, so that knowing it proves that one was told. */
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
