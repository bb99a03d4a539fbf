const TOKEN = /<([^<>|]+)(?:\|([^<>]*))?>/g;
const USER = /<@(\w+)(?:\|[^<>]*)?>/g;

/** A message can name thousands. The rest keep their ids. */
const MOST_NAMES = 20;

export function mentionedUsers(markup: string): string[] {
  return [...new Set(Array.from(markup.matchAll(USER), ([, id = ""]) => id))];
}

/** Slack's markup as the person typed it, without the bot's own mention. */
export async function readMarkup(markup: string, bot: string, nameOf: (id: string) => Promise<string>) {
  const request = markup.replace(new RegExp(`<@${bot}(?:\\|[^<>]*)?>[,:]?[ \\u00a0]?`, "g"), "");
  const ids = mentionedUsers(request).slice(0, MOST_NAMES);
  const names = new Map(await Promise.all(ids.map(async (id) => [id, escapeText(await nameOf(id))] as const)));
  const resolved = request.replace(TOKEN, (_, target: string, label = "") => readToken(target, label, names));
  return resolved.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&").trim();
}

export function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function readToken(target: string, label: string, names: ReadonlyMap<string, string>): string {
  const id = target.slice(1);
  if (target.startsWith("@")) return `@${names.get(id) ?? (label || id)}`;
  if (target.startsWith("#")) return `#${label || id}`;
  if (target.startsWith("!date^")) return label;
  if (target.startsWith("!")) return `@${(label || id.replace("subteam^", "")).replace(/^@/, "")}`;

  // Slack makes links of typed domains, email addresses and telephone numbers, with what was typed as the label.
  const typed = label === target || label === target.replace(/^(https?:\/\/|mailto:)/, "") || target.startsWith("tel:");
  if (label === "") return target.replace(/^(mailto|tel):/, "");
  return typed ? label : `${label} (${target})`;
}
