import type { SayOptions } from "../emulator.ts";
import { CHANNEL, GROUP_CHAT, TEAM, TENANT, type Tenant, type User } from "./tenant.ts";

export type Activity = Record<string, unknown>;

/** What every activity says of where it happened. */
export function inConversation(id: string): Activity {
  const conversationType = id.startsWith("a:") ? "personal" : id === GROUP_CHAT ? "groupChat" : "channel";
  const team = conversationType === "channel" ? { team: { id: TEAM }, channel: { id: CHANNEL } } : {};
  return { conversation: { id, conversationType, tenantId: TENANT }, channelData: { tenant: { id: TENANT }, ...team } };
}

export function from({ teamsId, objectId, name }: User): Activity {
  return { from: { id: teamsId, aadObjectId: objectId, name } };
}

/** Typed messages carry the device's settings. Presses don't. */
export function onDevice({ locale, timezone }: User): Activity {
  return { locale, localTimezone: timezone };
}

/** Teams sends a message twice over: as `text`, unescaped, and as an HTML attachment. */
export function message(tenant: Tenant, typed: string, { mention, files = [] }: SayOptions): Activity {
  const named = mention === true ? tenant.bot : mention && { id: tenant.user(mention).teamsId, name: mention.name };
  const span = named
    ? `<span itemtype="http://schema.skype.com/Mention" itemscope="" itemid="0">${asHtml(named.name)}</span>&nbsp;`
    : "";
  return {
    type: "message",
    textFormat: "plain",
    text: named ? `<at>${named.name}</at> ${typed}` : typed,
    entities: named ? [{ type: "mention", text: `<at>${named.name}</at>`, mentioned: named }] : [],
    attachments: [
      ...files.map((file) => ({
        contentType: "application/vnd.microsoft.teams.file.download.info",
        name: typeof file === "string" ? file : file.name,
      })),
      { contentType: "text/html", content: `<p>${span}${asHtml(typed)}</p>` },
    ],
  };
}

function asHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("\n", "<br>");
}
