import type { BotMessage, ChatFile, SayOptions } from "../emulator.ts";
import { channelOf, GROUP_CHAT, TEAM, TENANT, type Tenant, type User } from "./tenant.ts";

export type Activity = Record<string, unknown>;

export interface Typed extends Pick<SayOptions, "mention" | "files"> {
  /** An earlier message, quoted before the text. */
  quoting?: Pick<BotMessage, "id"> | undefined;
  /** The words of someone else's message, which is forwarded with this one. */
  forwarded?: string | undefined;
}

/** What every activity says of where it happened. Only in a personal chat does it name the app's version. */
export function inConversation({ app, appId }: Tenant, id: string): Activity {
  const conversationType = id.startsWith("a:") ? "personal" : id === GROUP_CHAT ? "groupChat" : "channel";
  const channelData = {
    tenant: { id: TENANT },
    ...(conversationType === "channel" && { team: { id: TEAM }, channel: { id: channelOf(id) } }),
    ...(conversationType === "personal" && { app: { id: appId, version: app.version } }),
  };
  return { conversation: { id, conversationType, tenantId: TENANT }, channelData };
}

export function from({ teamsId, objectId, name }: User): Activity {
  return { from: { id: teamsId, aadObjectId: objectId, name } };
}

/** Typed messages carry the device's settings. Presses don't. */
export function onDevice({ locale, timezone }: User): Activity {
  return { locale, localTimezone: timezone };
}

/** Teams sends a message twice over: as `text`, unescaped, and as an HTML attachment. */
export function message(tenant: Tenant, conversation: string, typed: string, options: Typed) {
  const { mention, files = [], quoting, forwarded } = options;
  const named = mention === true ? tenant.bot : mention && { id: tenant.user(mention).teamsId, name: mention.name };
  const span = named
    ? `<span itemtype="http://schema.skype.com/Mention" itemscope="" itemid="0">${asHtml(named.name)}</span>&nbsp;`
    : "";
  const quote = quoting
    ? `<blockquote itemtype="http://schema.skype.com/Reply" itemid="${quoting.id}">…</blockquote>`
    : "";
  const forward = forwarded
    ? `<blockquote itemtype="http://schema.skype.com/Forward">\r\n<p>${asHtml(forwarded)}</p>\r\n</blockquote>`
    : "";
  const attached = files.map((file) => attach(tenant, conversation, file));
  return {
    type: "message",
    textFormat: "plain",
    text: `${quoting ? `<quoted messageId="${quoting.id}"/>` : ""}${named ? `<at>${named.name}</at> ` : ""}${typed}`,
    entities: [
      ...(named ? [{ type: "mention", text: `<at>${named.name}</at>`, mentioned: named }] : []),
      ...(quoting ? [{ type: "quotedReply", quotedReply: { messageId: quoting.id } }] : []),
    ],
    attachments: [
      ...attached.map(({ attachment }) => attachment),
      {
        contentType: "text/html",
        content: `${quote}<p>${span}${asHtml(typed)}${attached.map(({ html = "" }) => html).join("")}</p>${forward}`,
      },
    ],
  };
}

/** An image named `image.*` is pasted, which works anywhere. A bot can fetch another file only in a personal chat. */
function attach(tenant: Tenant, conversation: string, file: ChatFile | string): { attachment: object; html?: string } {
  const { drive, app, origin } = tenant;
  if (typeof file === "string") return { attachment: { contentType: "reference", name: file } };
  const [, format] = /^image\.(\w+)$/.exec(file.name) ?? [];
  if (format) {
    const id = drive.paste(file);
    return {
      attachment: { contentType: "image/*", contentUrl: `${origin}/amer/v3/attachments/${id}/views/original` },
      html: `<img itemtype="http://schema.skype.com/AMSImage" itemscope="${format}" itemid="${id}" alt="image">`,
    };
  }
  if (!tenant.partnerIn(conversation) || !app.supportsFiles) return attach(tenant, conversation, file.name);
  const contentType = "application/vnd.microsoft.teams.file.download.info";
  return { attachment: { contentType, name: file.name, content: { downloadUrl: drive.share(file) } } };
}

function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\n", "<br>");
}
