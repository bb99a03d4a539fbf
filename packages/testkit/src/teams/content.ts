import { parseMarkdown, plainText } from "@skillway/core";
import { z } from "zod";
import type { BotMessage } from "../emulator.ts";
import { cardSchema, draw, type Pressable } from "./cards.ts";
import type { Tenant } from "./tenant.ts";

const LARGEST_PICTURE = 1024 * 1024;
const CARD = "application/vnd.microsoft.card.adaptive";
const CONSENT = "application/vnd.microsoft.teams.card.file.consent";
const FILE = "application/vnd.microsoft.teams.card.file.info";

const name = z.string().regex(/^[^"*:<>?/\\|]+$/, "OneDrive refuses this name");
const offer = z.object({ sizeInBytes: z.number(), acceptContext: z.unknown(), declineContext: z.unknown() });

const attachment = z.discriminatedUnion("contentType", [
  z.object({ contentType: z.literal(CARD), content: cardSchema }),
  z.object({ contentType: z.literal(CONSENT), name, content: offer }),
  z.object({ contentType: z.literal(FILE), name, contentUrl: z.url(), content: z.object({ uniqueId: z.string() }) }),
  z.object({
    contentType: z.enum(["image/png", "image/jpeg", "image/gif"]),
    name: z.string(),
    contentUrl: z.string().regex(/^data:image\/\w+;base64,/),
  }),
]);

/** What a bot may post, as far as this emulator can draw it. */
export const postSchema = z.object({
  type: z.enum(["message", "typing"]),
  text: z.string().default(""),
  textFormat: z.enum(["plain", "markdown"]).default("markdown"),
  recipient: z.object({ id: z.string() }).optional(),
  attachments: z.array(attachment).default([]),
  channelData: z.object({ feedbackLoop: z.object({ type: z.literal("default") }).optional() }).optional(),
  entities: z
    .array(
      z.object({
        type: z.string(),
        additionalType: z.array(z.string()).optional(),
        streamId: z.string().optional(),
        streamType: z.enum(["informative", "streaming", "final"]).optional(),
        streamSequence: z.number().optional(),
      }),
    )
    .default([]),
});

export type Posted = z.infer<typeof postSchema>;

export interface Content extends Pick<BotMessage, "text" | "rows" | "pinged" | "files" | "raw"> {
  buttons: Pressable[];
  /** Whether Teams shows its "AI generated" label. */
  generated: boolean;
  /** Set on a card that asks whether the bot may upload a file. */
  offer?: z.infer<typeof offer> & { name: string };
}

/** What a reader sees. Markup that Teams would act on is acted on, so text that wasn't kept inert shows. */
export function contentOf(tenant: Tenant, conversation: string, posted: Posted, raw: unknown): Content {
  const { text, textFormat, attachments, entities, channelData } = posted;
  const labels = entities.filter(({ type }) => type === "https://schema.org/Message");
  if (labels.length > 1) tenant.violate(400, "BadArgument", "A message has at most one root message entity.");
  const content: Content = {
    ...{ text: "", rows: [], buttons: [], raw },
    pinged: entities.some(({ type }) => type === "mention"),
    generated: labels[0]?.additionalType?.includes("AIGeneratedContent") ?? false,
  };
  const untagged = text.replace(/<[^<>]+>/g, "");
  const own = textFormat === "plain" ? untagged : plainText(parseMarkdown(untagged));
  content.text = [own, ...attachments.map((each) => show(tenant, conversation, each, content))]
    .filter(Boolean)
    .join("\n");
  if (channelData?.feedbackLoop) content.buttons.push(thumb("👍", "like"), thumb("👎", "dislike"));
  return content;
}

/** Gives the attachment's text, and adds the rest of it to `content`. */
function show(tenant: Tenant, conversation: string, each: z.infer<typeof attachment>, content: Content): string {
  if (each.contentType === CARD) {
    content.pinged ||= each.content.msteams?.entities?.some(({ type }) => type === "mention") ?? false;
    return draw(each.content.body, content);
  }
  if (each.contentType === CONSENT) {
    if (!tenant.partnerIn(conversation)) tenant.violate(400, "BadSyntax", "A file is offered only in a personal chat.");
    content.offer = { ...each.content, name: each.name };
    return each.name;
  }
  if (each.contentType === FILE) {
    const file = tenant.drive.uploaded(each.content.uniqueId);
    content.files = [file ?? tenant.violate(400, "BadArgument", "A file's card follows its upload.")];
    return "";
  }
  const bytes = new Uint8Array(Buffer.from(each.contentUrl.split(",")[1] ?? "", "base64"));
  if (bytes.length > LARGEST_PICTURE) tenant.violate(413, "MessageSizeTooBig", "A picture has at most 1 MB.");
  content.files = [{ name: each.name, type: each.contentType, bytes }];
  return "";
}

/** Teams' own thumbs, which send nothing of the bot's. */
function thumb(label: string, reaction: string): Pressable {
  const value = { actionName: "feedback", actionValue: { reaction, feedback: '{"feedbackText":""}' } };
  return { label, value: reaction, sends: { type: "invoke", name: "message/submitAction", value } };
}
