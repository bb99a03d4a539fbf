import type { Address, Attachment, IncomingFile } from "@skillway/core";
import { fetchWithin } from "@skillway/core/adapter-kit";
import { z } from "zod";
import type { Activity } from "./activity.ts";
import { routeOf } from "./address.ts";
import type { TeamsConfig } from "./config.ts";
import { imageFormatsOf } from "./markup.ts";
import type { Tokens } from "./tokens.ts";

/** The message's own HTML, the message that it quotes, and previews of its links. */
const NO_FILE = /^(text\/html$|messageReference$|application\/vnd\.microsoft\.card\.)/;
const PASTED_IMAGE = /\/v3\/attachments\/([\w-]+)\/views\//;

const driveFileSchema = z.object({ downloadUrl: z.string() });
const sourceSchema = z.union([driveFileSchema, z.object({ image: z.string() })]);

/** A file in a channel or group chat, a sticker or a GIF is only a name: Teams gives a bot no way to fetch it. */
export function filesOf(activity: Activity): IncomingFile[] {
  const formats = imageFormatsOf(activity);
  return (activity.attachments ?? [])
    .filter(({ contentType, name }) => name || !NO_FILE.test(contentType))
    .map(({ contentType, name, contentUrl, content }) => {
      const inDrive = driveFileSchema.safeParse(content).data;
      if (name && inDrive) return { name, source: inDrive };
      if (!contentType.startsWith("image/")) return name || "file";
      const image = PASTED_IMAGE.exec(contentUrl ?? "")?.[1];
      if (!image) return name || "image";
      return { name: name || `image.${formats.get(image) ?? "png"}`, source: { image } };
    });
}

/**
 * A OneDrive link carries its own right to the file, and gets no token. A pasted image needs the bot's, so it is asked
 * for by its id at the Bot Connector that signed the message, whatever address came with it.
 */
export function download(
  { config, tokens }: { config: TeamsConfig; tokens: Tokens },
  attachment: Attachment,
  address: Address,
  signal: AbortSignal,
): Promise<Response> {
  const source = sourceSchema.parse(attachment.source);
  const { network } = config;
  if ("downloadUrl" in source)
    return fetchWithin(source.downloadUrl, { network, origins: config.driveOrigins, signal });
  const connector = routeOf(address).serviceUrl.replace(/\/$/, "");
  const token = { origins: [connector], get: () => tokens.current() };
  return fetchWithin(`${connector}/v3/attachments/${source.image}/views/original`, {
    network,
    origins: [connector],
    token,
    signal,
  });
}
