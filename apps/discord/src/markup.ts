/** What a message's ids stand for. Each gives undefined for an id that it doesn't know. */
export interface Names {
  /** The bot's own user, or the role that Discord manages for it. */
  isBot(id: string): boolean;
  user(id: string): string | undefined;
  role(id: string): string | undefined;
  channel(id: string): string | undefined;
}

const TOKEN = new RegExp(
  [
    // A backslash before anything else is more likely part of a path or a pattern.
    /\\(?<escaped>[*_~`|<>@#:[\]-])/,
    /```[\s\S]+?```|``.+?``|`[^`]+`/,
    /<(?<sigil>@[!&]?|#)(?<id>\d+)>(?<after>[,:]? ?)/,
    /<a?(?<emoji>:\w+:)\d+>/,
    /<(?<command>\/[^<>:]+):\d+>/,
    /<t:(?<seconds>-?\d{1,11})(?::\w)?>/,
    /\[(?<label>[^[\]]+)\]\(<?(?<target>https?:\/\/[^\s<>)]+)>?\)/,
    /<(?<url>https?:\/\/[^\s<>]+)>/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** Discord's markup as the person meant it, without the bot's own mention. Code is left as it is. */
export function readMarkup(markup: string, names: Names): string {
  return markup.replace(TOKEN, (whole, ...rest) => readToken(rest.at(-1), names) ?? whole).trim();
}

function readToken(token: Partial<Record<string, string>>, names: Names): string | undefined {
  const { escaped, sigil, id, after, emoji, command, seconds, label, target, url } = token;
  if (id) {
    if (sigil === "#") return `#${names.channel(id) ?? id}${after}`;
    if (names.isBot(id)) return "";
    return `@${(sigil === "@&" ? names.role(id) : names.user(id)) ?? id}${after}`;
  }
  if (seconds) return new Date(Number(seconds) * 1000).toISOString().replace(".000", "");
  return target ? `${label} (${target})` : (escaped ?? emoji ?? command ?? url);
}
