import { Parser } from "htmlparser2";
import { z } from "zod";
import { type Activity, entitiesOf } from "./activity.ts";

const mentionSchema = z.object({
  type: z.literal("mention"),
  text: z.string(),
  mentioned: z.object({ id: z.string() }),
});

const quoteSchema = z.object({ type: z.literal("quotedReply"), quotedReply: z.object({ messageId: z.string() }) });

type Element = { tag: string; attributes: Record<string, string>; text: string };

const MENTION = /<at\b[^<>]*>([^<]*)<\/at>/g;
const QUOTATION = /<quoted messageId="[^"<>]*"\s*\/>/g;
const STRUCK = ["s", "strike", "del"];
const LINES = ["p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];

/** Only entities say who is mentioned: anyone can type `<at>`. */
export function mentionsOf(activity: Activity): { id: string; label: string }[] {
  return entitiesOf(activity, mentionSchema).map(({ text, mentioned }) => ({
    id: mentioned.id,
    label: text.replace(MENTION, "$1"),
  }));
}

/** The id of the message that this one quotes. Older clients name it only in the HTML. */
export function quotedBy(activity: Activity): string | undefined {
  return entitiesOf(activity, quoteSchema)[0]?.quotedReply.messageId ?? itemsOf(activity, "Reply")[0]?.itemid;
}

/** The format of each pasted image, such as `jpeg`, by its id. Its attachment says only `image/*`. */
export function imageFormatsOf(activity: Activity): Map<string, string> {
  const images = itemsOf(activity, "AMSImage").filter(({ itemscope = "" }) => /^(png|jpe?g|gif|webp)$/.test(itemscope));
  return new Map(images.map(({ itemid = "", itemscope = "" }) => [itemid, itemscope]));
}

/** The message as its writer saw it. `text` loses emoji and the targets of links, so its HTML twin is preferred. */
export function readText(activity: Activity): { text: string; forwarded: string | undefined } {
  const ids = new Map(mentionsOf(activity).map(({ id, label }) => [label, id]));
  let previous = "";
  function spell(label: string): string {
    const id = ids.get(label);
    // Each word of a name can be a mention of its own.
    const continues = id !== undefined && id === ids.get(previous) && label !== previous;
    previous = label;
    return id === activity.recipient.id ? "" : `${continues ? "" : "@"}${label}`;
  }
  const html = htmlOf(activity);
  const plain = () =>
    (activity.text ?? "")
      .replace(QUOTATION, "")
      .replace(MENTION, (typed, label) => (ids.has(label) ? spell(label) : typed));
  const { text, forwards } = html === undefined ? { text: plain(), forwards: [] } : readHtml(html, spell);
  const tidy = (words: string) => words.replaceAll("\u00a0", " ").trim();
  return { text: tidy(text), forwarded: forwards.map(tidy).join("\n") || undefined };
}

/** The attributes of each element that Teams has marked as being of this kind. */
function itemsOf(activity: Activity, kind: string): Element["attributes"][] {
  const items: Element["attributes"][] = [];
  const parser = new Parser({
    onopentag(_, attributes) {
      if (attributes.itemtype?.endsWith(`/${kind}`)) items.push(attributes);
    },
  });
  parser.end(htmlOf(activity));
  return items;
}

function htmlOf({ attachments }: Activity): string | undefined {
  const html = attachments?.find(({ contentType }) => contentType === "text/html")?.content;
  return typeof html === "string" ? html : undefined;
}

function readHtml(html: string, spell: (label: string) => string): { text: string; forwards: string[] } {
  const forwards: string[] = [];
  const root: Element = { tag: "", attributes: {}, text: "" };
  const open: Element[] = [];
  const write = (text: string) => {
    (open.at(-1) ?? root).text += text;
  };
  const startLine = () => write(/[^\n]/.test((open.at(-1) ?? root).text.slice(-1)) ? "\n" : "");
  const parser = new Parser({
    onopentag: (tag, attributes) => open.push({ tag, attributes, text: "" }),
    ontext(text) {
      const isLayout = /^[\r\n]+$/.test(text) && !open.some(({ tag }) => tag === "pre");
      if (!isLayout) write(text);
    },
    onclosetag(tag) {
      const element = open.pop() ?? root;
      const isForward = element.attributes.itemtype?.endsWith("/Forward");
      if (isForward) forwards.push(element.text);
      const text = isForward ? "" : readElement(element, spell);
      if (LINES.includes(tag)) startLine();
      write(text);
      if (LINES.includes(tag)) startLine();
    },
  });
  parser.end(html);
  return { text: root.text, forwards };
}

function readElement({ tag, attributes, text }: Element, spell: (label: string) => string): string {
  const { itemtype = "", href, alt = "", style = "" } = attributes;
  // What a reply quotes was said earlier, and perhaps by someone else.
  if (itemtype.endsWith("/Reply")) return "";
  if (itemtype.endsWith("/Mention") || tag === "at") return spell(text);
  if (itemtype.endsWith("/Emoji") || tag === "emoji") return alt;
  if (tag === "a" && href) return readLink(href, text);
  if (tag === "blockquote") return text.replace(/^(?=.)/gm, "> ");
  if (STRUCK.includes(tag) || style.includes("line-through")) return text.replace(/\S(?:.*\S)?/g, "~~$&~~");
  if (tag === "td" || tag === "th") return `${text.trim()}\t`;
  return tag === "br" ? "\n" : text;
}

function readLink(href: string, label: string): string {
  const bare = (url: string) => url.replace(/^(https?:\/\/|mailto:|tel:)|\/$/g, "");
  if (bare(href) === bare(label)) return label;
  const target = href.replace(/^mailto:/, "");
  return label ? `${label} (${target})` : target;
}
