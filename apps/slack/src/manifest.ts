import { SkillwayError } from "@skillway/core";

export const EVENTS_PATH = "/slack/events";

const LONGEST_NAME = 35;
const LONGEST_COMMAND = 31;

export const SCOPES = [
  "app_mentions:read",
  "channels:history",
  "chat:write",
  "commands",
  "groups:history",
  "im:history",
  "im:write",
  "mpim:history",
  "usergroups:read",
  "users:read",
  "users:read.email",
];
const EVENTS = ["app_mention", "message.channels", "message.groups", "message.im", "message.mpim"];

/** The manifest to paste at api.slack.com/apps. `url` is Skillway's public address; without it, Socket Mode is used. */
export function slackManifest({ name, url }: { name: string; url?: string | undefined }) {
  if (name.trim() === "" || name.length > LONGEST_NAME) {
    throw new SkillwayError("MALFORMED", `A Slack app's name has 1 to ${LONGEST_NAME} characters.`);
  }
  const endpoint = url === undefined ? undefined : endpointOf(url);
  const delivery = endpoint ? { request_url: endpoint } : {};
  const handle = handleOf(name);
  const command = {
    command: `/${handle}`,
    description: `Ask ${name} privately`,
    usage_hint: "[your request]",
    should_escape: true,
    ...(endpoint ? { url: endpoint } : {}),
  };
  return {
    display_information: { name },
    features: {
      app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
      bot_user: { display_name: handle, always_online: true },
      slash_commands: [command],
    },
    oauth_config: { scopes: { bot: [...SCOPES] } },
    settings: {
      event_subscriptions: { ...delivery, bot_events: [...EVENTS] },
      interactivity: { ...delivery, is_enabled: true },
      socket_mode_enabled: !endpoint,
      token_rotation_enabled: false,
    },
  };
}

function endpointOf(url: string): string {
  if (!url.startsWith("https://") || !URL.canParse(url)) {
    throw new SkillwayError("MALFORMED", `Slack delivers events only to an https address, which "${url}" is not.`);
  }
  const { origin, pathname } = new URL(url);
  const base = origin + pathname.replace(/\/$/, "");
  return base.endsWith(EVENTS_PATH) ? base : base + EVENTS_PATH;
}

function handleOf(name: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{Mark}/gu, "");
  const words = unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? ["skillway"];
  return words.join("-").slice(0, LONGEST_COMMAND);
}
