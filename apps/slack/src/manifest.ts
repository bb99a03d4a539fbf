import { SkillwayError } from "@skillway/core";
import type { webApi } from "@slack/bolt";

export const EVENTS_PATH = "/slack/events";

const LONGEST_NAME = 35;
const LONGEST_COMMAND = 31;

export const SCOPES = [
  "app_mentions:read",
  "channels:history",
  "chat:write",
  "commands",
  "files:read",
  "files:write",
  "groups:history",
  "im:history",
  "im:write",
  "mpim:history",
  "usergroups:read",
  "users:read",
  "users:read.email",
] as const;
const EVENTS = ["app_mention", "message.channels", "message.groups", "message.im", "message.mpim"] as const;

/** Slack gives it to an app that is declared an agent. */
export const AGENT_SCOPE = "assistant:write";
const AGENT_EVENTS = ["agent_session_stopped", "app_home_opened"] as const;

interface ManifestOptions {
  name: string;
  /** Skillway's public address. Without it, Socket Mode is used. */
  url?: string | undefined;
  /** Whether the app gets Slack's pane for agents. Default true. */
  agent?: boolean | undefined;
}

/** The manifest to paste at api.slack.com/apps. */
export function slackManifest({ name, url, agent = true }: ManifestOptions) {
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
      ...(agent && { agent_view: { agent_description: `Ask ${name} in your own words, or write !help.` } }),
      app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
      bot_user: { display_name: handle, always_online: true },
      slash_commands: [command],
    },
    oauth_config: { scopes: { bot: agent ? [AGENT_SCOPE, ...SCOPES] : [...SCOPES] } },
    settings: {
      event_subscriptions: { ...delivery, bot_events: agent ? [...AGENT_EVENTS, ...EVENTS] : [...EVENTS] },
      interactivity: { ...delivery, is_enabled: true },
      org_deploy_enabled: true,
      socket_mode_enabled: !endpoint,
      token_rotation_enabled: false,
    },
  } satisfies webApi.AppsManifestCreateArguments["manifest"];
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
