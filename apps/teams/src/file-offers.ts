import {
  type Address,
  type FileWithBytes,
  type Inbox,
  type Incoming,
  LIFETIMES,
  MINUTE,
  messageOf,
  type Outgoing,
  type StoredFile,
  Voice,
} from "@skillway/core";
import { type AdapterParts, fetchWithin } from "@skillway/core/adapter-kit";
import { z } from "zod";
import type { Activity } from "./activity.ts";
import { routeOf, userOf } from "./address.ts";
import type { TeamsConfig } from "./config.ts";
import { succeeds } from "./refusal.ts";
import { render } from "./render.ts";
import type { Post, Sdk } from "./sdk.ts";

const SHOWN_INLINE = ["image/png", "image/jpeg", "image/gif"];
const LARGEST_INLINE = 1_000_000;
const UPLOAD_TIMEOUT = 2 * MINUTE;

const uploadSchema = z.object({
  name: z.string(),
  uploadUrl: z.string(),
  contentUrl: z.string(),
  uniqueId: z.string(),
  fileType: z.string().optional(),
});
/** One that declines has no `uploadInfo`. */
const consentSchema = z.object({ context: z.object({ offer: z.string() }), uploadInfo: uploadSchema.nullish() });

/** `markdown` holds the link that stands in for a file that can't be uploaded. */
type Offer = { file: string; markdown: string };

interface Parts extends Pick<AdapterParts, "records" | "logger" | "phrases"> {
  config: TeamsConfig;
  sdk: Sdk;
  readFile: Inbox["readFile"];
}

/** A bot can show a picture anywhere. Any other file goes to a person's OneDrive, once they allow it in their chat. */
export class FileOffers {
  constructor(private readonly parts: Parts) {}

  /** False if Teams can't take the file there. */
  async post({ id, to, markdown }: Outgoing, file: StoredFile, place: Address): Promise<boolean> {
    const route = routeOf(place);
    const { sdk, records, readFile } = this.parts;
    const picture = SHOWN_INLINE.includes(file.type) && file.size <= LARGEST_INLINE && (await readFile(file.id));
    if (picture && (await succeeds(sdk.post(route, inline(picture))))) return true;
    // An upload has no way to say that it holds no bytes.
    if (place.shared || !to || file.size === 0) return false;
    await records.set<Offer>(keyOf(id, to), { file: file.id, markdown }, LIFETIMES.file);
    return succeeds(sdk.post(route, consentCard(file, id)));
  }

  /** Answers a `fileConsent/invoke`. The card goes last, so after a failure it can be pressed again. */
  async settle({ value, replyToId }: Activity, { sender, address }: Omit<Incoming, "content">): Promise<void> {
    const { sdk, records } = this.parts;
    const consent = consentSchema.safeParse(value).data;
    if (!consent) return;
    const route = routeOf(address);
    if (consent.uploadInfo) {
      const offer = await records.get<Offer>(keyOf(consent.context.offer, sender.id));
      const gone = new Voice(sender.locale, this.parts.phrases).say("offerExpired");
      await sdk.post(
        route,
        (offer && (await this.#upload(offer, consent.uploadInfo))) ?? render({ markdown: gone, buttons: [] }),
      );
    }
    if (replyToId) await succeeds(sdk.remove(route, replyToId));
  }

  /** Gives the message that shows the file. Undefined if the file has expired. */
  async #upload(offer: Offer, { uploadUrl, name, contentUrl, uniqueId, fileType }: z.infer<typeof uploadSchema>) {
    const { config, logger, readFile } = this.parts;
    const file = await readFile(offer.file);
    if (!file) return undefined;
    try {
      const response = await fetchWithin(uploadUrl, {
        network: config.network,
        origins: config.driveOrigins,
        method: "PUT",
        headers: { "content-range": `bytes 0-${file.size - 1}/${file.size}` },
        body: file.bytes,
        signal: AbortSignal.timeout(UPLOAD_TIMEOUT),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`OneDrive answered ${response.status}.`);
    } catch (error) {
      logger.warn({ cause: messageOf(error) }, "A file couldn't be put in OneDrive, and is sent as a link");
      return render({ markdown: offer.markdown, buttons: [] });
    }
    const contentType = "application/vnd.microsoft.teams.card.file.info";
    return holding({ contentType, name, contentUrl, content: { uniqueId, fileType } });
  }
}

/** It ends in the person's id, so that nobody else can take the offer up, and erasing them removes it. */
function keyOf(offer: string, account: string): string {
  return `teams:offer:${offer}:${userOf(account)}`;
}

function inline(file: FileWithBytes): Post {
  const contentUrl = `data:${file.type};base64,${Buffer.from(file.bytes).toString("base64")}`;
  return holding({ contentType: file.type, name: nameOf(file), contentUrl });
}

function consentCard(file: StoredFile, offer: string): Post {
  const name = nameOf(file);
  const content = { description: name, sizeInBytes: file.size, acceptContext: { offer }, declineContext: { offer } };
  return holding({ contentType: "application/vnd.microsoft.teams.card.file.consent", name, content });
}

function holding(attachment: NonNullable<Post["attachments"]>[number]): Post {
  return { type: "message", attachments: [attachment] };
}

/** Without the characters that OneDrive refuses in a name. */
function nameOf({ name }: StoredFile): string {
  return name.replace(/["*:<>?/\\|]/g, "_");
}
