import type { IncomingMessage, ServerResponse } from "node:http";
import { parse } from "node:path";
import type { Clock } from "@skillway/core";
import type { ChatFile } from "../emulator.ts";

const LINK_LIFETIME = 24 * 3_600_000;

export interface Attachment {
  id: string;
  filename: string;
  title: string | undefined;
  content_type: string | undefined;
  size: number;
  url: string;
}

/** Serves attachments to whoever has the link, until it expires. */
export class Cdn {
  readonly violations: string[] = [];
  readonly #files = new Map<string, ChatFile>();

  constructor(
    private readonly origin: string,
    private readonly clock: Clock,
  ) {}

  /** Discord keeps to plain characters in `filename`, and has the real name, less its ending, in `title`. */
  add(id: string, file: ChatFile | string): Attachment {
    const { name, type, bytes } = typeof file === "string" ? { name: file, type: undefined, bytes: [] } : file;
    if (typeof file !== "string") this.#files.set(id, file);
    const filename = name.replaceAll(" ", "_").replace(/[^\w.-]/g, "");
    const title = filename === name ? undefined : parse(name).name;
    return this.renew({ id, filename, title, content_type: type, size: bytes.length, url: "" });
  }

  renew(attachment: Attachment): Attachment {
    const expires = Math.floor((this.clock.now() + LINK_LIFETIME) / 1000).toString(16);
    return { ...attachment, url: `${this.origin}/attachments/${attachment.id}/${attachment.filename}?ex=${expires}` };
  }

  handle({ url = "", headers }: IncomingMessage, response: ServerResponse): void {
    if (headers.authorization) this.violations.push("The CDN is to get no token.");
    const { pathname, searchParams } = new URL(url, this.origin);
    const file = this.#files.get(pathname.split("/")[2] ?? "");
    const isValid = Number.parseInt(searchParams.get("ex") ?? "", 16) * 1000 > this.clock.now();
    if (file && isValid) response.writeHead(200, { "content-type": file.type }).end(file.bytes);
    else response.writeHead(404).end("This content is no longer available.");
  }
}
