import { randomUUID } from "node:crypto";
import { HOUR } from "@skillway/core";
import { Hono } from "hono";
import type { ChatFile } from "../emulator.ts";
import type { Tenant } from "./tenant.ts";

const LINK_LIFETIME = HOUR;

/** OneDrive doesn't keep the type that a file was sent with. It goes by the name's ending. */
const TYPES: Record<string, string> = {
  csv: "text/csv",
  gif: "image/gif",
  jpg: "image/jpeg",
  json: "application/json",
  pdf: "application/pdf",
  png: "image/png",
  txt: "text/plain",
};

/** People's OneDrives, whose links carry their own right of access, and the store of pasted images. */
export class Drive {
  readonly routes = new Hono();
  readonly images = new Map<string, ChatFile>();
  readonly #shared = new Map<string, { file: ChatFile; until: number }>();
  readonly #uploads = new Map<string, { name: string; size: number; bytes?: Uint8Array }>();

  constructor(private readonly tenant: Tenant) {
    this.routes.use(async (c, next) => {
      if (c.req.header("authorization"))
        tenant.violate(401, "unauthenticated", "OneDrive must not get the bot's token.");
      await next();
    });
    this.routes.get("/download/:id", (c) => {
      const shared = this.#shared.get(c.req.param("id"));
      if (!shared || shared.until <= tenant.clock.now()) return c.text("The link has expired.", 401);
      return new Response(shared.file.bytes, { headers: { "content-type": typeOf(shared.file.name) } });
    });
    this.routes.put("/upload/:id", async (c) => {
      const upload = this.#uploads.get(c.req.param("id"));
      if (!upload || upload.bytes) return c.text("No such upload.", 404);
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      if (
        bytes.length !== upload.size ||
        c.req.header("content-range") !== `bytes 0-${upload.size - 1}/${upload.size}`
      ) {
        tenant.violate(400, "invalidRange", "An upload has the size that was offered, and says so in Content-Range.");
      }
      upload.bytes = bytes;
      return c.json({ name: upload.name }, 201);
    });
  }

  /** Gives the link from which a person's file can be fetched. */
  share(file: ChatFile): string {
    const id = randomUUID();
    this.#shared.set(id, { file, until: this.tenant.clock.now() + LINK_LIFETIME });
    return `${this.tenant.origin}/drive/download/${id}`;
  }

  /** Gives the id under which the Bot Connector serves the image. */
  paste(image: ChatFile): string {
    const id = `0-${randomUUID()}`;
    this.images.set(id, image);
    return id;
  }

  /** The `uploadInfo` that a person's consent comes with. */
  allow(name: string, size: number) {
    const uniqueId = randomUUID();
    this.#uploads.set(uniqueId, { name, size });
    const drive = `${this.tenant.origin}/drive`;
    const links = { uploadUrl: `${drive}/upload/${uniqueId}`, contentUrl: `${drive}/Documents/${uniqueId}` };
    return { name, uniqueId, fileType: endingOf(name), ...links };
  }

  uploaded(uniqueId: string): ChatFile | undefined {
    const upload = this.#uploads.get(uniqueId);
    return upload?.bytes && { name: upload.name, type: typeOf(upload.name), bytes: upload.bytes };
  }
}

function endingOf(name: string): string {
  return name.split(".").at(-1)?.toLowerCase() ?? "";
}

function typeOf(name: string): string {
  return TYPES[endingOf(name)] ?? "application/octet-stream";
}
