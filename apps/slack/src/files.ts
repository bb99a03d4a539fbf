import {
  type Address,
  type Attachment,
  DAY,
  type FileWithBytes,
  type IncomingFile,
  LIMITS,
  MINUTE,
  type Outgoing,
  SECOND,
} from "@skillway/core";
import { fetchWithin, isWithin } from "@skillway/core/adapter-kit";
import { z } from "zod";
import { inThread } from "./address.ts";
import { type Parts, type WebClient, within } from "./api.ts";
import type { SlackConfig } from "./config.ts";
import { findPost } from "./posts.ts";

export const fileSchema = z.object({
  id: z.string().default(""),
  name: z.string().nullish(),
  title: z.string().nullish(),
  mimetype: z.string().nullish(),
  size: z.number().nullish(),
  mode: z.string().nullish(),
  url_private: z.string().nullish(),
  file_access: z.string().nullish(),
});
export type SlackFile = z.infer<typeof fileSchema>;

/** Links to another service, documents that live in Slack, and files that are deleted or past the plan's limit. */
const WITHOUT_BYTES = ["external", "quip", "canvas", "list", "tombstone", "hidden_by_limit"];
/** Within Slack's three seconds for acknowledging the message. */
const DETAILS_WAIT = SECOND;
const UPLOAD_TIMEOUT = 2 * MINUTE;

/** Files from and to Slack. Neither they nor the token go to any host but Slack's own. */
export class Files {
  readonly #origins: string[];

  constructor(
    private readonly client: WebClient,
    private readonly config: SlackConfig,
    private readonly parts: Parts,
  ) {
    const { origin, host } = new URL(config.apiUrl);
    const isSlack = /^slack(-gov)?\.com$/.test(host);
    const domain = isSlack ? host : "slack.com";
    // An address that stands in for the Web API is trusted with the token already.
    this.#origins = [`https://files.${domain}`, `https://files-origin.${domain}`, ...(isSlack ? [] : [origin])];
  }

  describe(files: SlackFile[]): Promise<IncomingFile[]> {
    return Promise.all(
      files.map(async (file, index) => {
        // In Slack Connect an event has only a file's id.
        const isBare = file.file_access === "check_file_info" && index < LIMITS.files;
        const details = isBare && (await within(this.parts.clock, DETAILS_WAIT, this.#details(file.id)).catch(noop));
        return attachmentOf(details || file);
      }),
    );
  }

  async download({ source, type }: Attachment, signal: AbortSignal): Promise<Response> {
    const url = source.url ?? (await this.#details(String(source.id))).url_private;
    const origins = this.#origins;
    const token = { origins, get: () => this.config.botToken };
    const response = await fetchWithin(String(url), { network: this.config.network, origins, token, signal });
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (!response.ok || !isPage || type === "text/html") return response;
    await response.body?.cancel();
    throw new Error("Slack answered with its sign-in page. The app may lack the scope files:read.");
  }

  /** Posts the file, once however often the message is tried. False if Slack names no host of its own to take it. */
  async share(message: Outgoing, address: Address, file: FileWithBytes): Promise<boolean> {
    const { records } = this.parts;
    const key = `slack:upload:${message.id}`;
    const earlier = await records.get<string>(key);
    if (earlier && (await findPost(this.client, address, earlier))) return true;
    const id = earlier ?? (await this.#upload(file));
    if (!id) return false;
    await records.set(key, id, DAY);
    const { thread_ts } = inThread(address);
    const shared = {
      channel_id: address.channel,
      files: [{ id, title: file.name }] as [{ id: string; title: string }],
    };
    // Slack takes this once for each upload, so a repeat can't post the file twice.
    await this.client.files.completeUploadExternal(thread_ts ? { ...shared, thread_ts } : shared);
    return true;
  }

  async #upload({ name, bytes }: FileWithBytes): Promise<string | undefined> {
    const ticket = await this.client.files.getUploadURLExternal({ filename: name, length: bytes.length });
    const { upload_url = "", file_id } = ticket;
    if (!isWithin(upload_url, this.#origins)) return undefined;
    const response = await fetchWithin(upload_url, {
      network: this.config.network,
      origins: this.#origins,
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: bytes,
      signal: AbortSignal.timeout(UPLOAD_TIMEOUT),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`Slack answered an upload with ${response.status}.`);
    return file_id;
  }

  async #details(id: string): Promise<SlackFile> {
    return fileSchema.parse((await this.client.files.info({ file: id })).file);
  }
}

function noop(): undefined {}

function attachmentOf({ id, name, title, mimetype, size, mode, url_private }: SlackFile): IncomingFile {
  const called = name || title || "file";
  if (WITHOUT_BYTES.includes(mode ?? "")) return called;
  const source = url_private ? { url: url_private } : { id };
  return { name: called, type: mimetype || undefined, size: size ?? undefined, source };
}
