import { type Env, invalidSettings, readAddress, readVariable } from "@skillway/core/adapter-kit";
import { Network } from "@skillway/core/network";

/** At least one of `signingSecret` and `appToken` is set. */
export interface SlackConfig {
  botToken: string;
  /** Takes events over HTTP. */
  signingSecret: string | undefined;
  /** Takes events in Socket Mode. */
  appToken: string | undefined;
  apiUrl: string;
  network: Network;
}

/** Undefined when none of Slack's variables is set. */
export function slackConfig(env: Env): SlackConfig | undefined {
  const read = (name: string) => readVariable(env, name);
  const botToken = read("SLACK_BOT_TOKEN");
  const signingSecret = read("SLACK_SIGNING_SECRET");
  const appToken = read("SLACK_APP_TOKEN");
  if (!botToken && !signingSecret && !appToken && !read("SLACK_API_URL")) return undefined;

  if (!botToken?.startsWith("xoxb-")) {
    const fault = botToken ? "doesn't start with xoxb-" : "is not set";
    throw invalidSettings(
      `SLACK_BOT_TOKEN ${fault}. Copy the Bot User OAuth Token from the app's OAuth & Permissions page.`,
    );
  }
  if (!signingSecret && !appToken) {
    throw invalidSettings("Slack needs SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for events over HTTP.");
  }
  if (appToken && !appToken.startsWith("xapp-")) {
    throw invalidSettings(
      "SLACK_APP_TOKEN doesn't start with xapp-. Make an app-level token on the app's Basic Information page.",
    );
  }
  if (signingSecret && /^(xox.|xapp)-/.test(signingSecret)) {
    throw invalidSettings(
      "SLACK_SIGNING_SECRET holds a token. Copy the Signing Secret from the app's Basic Information page.",
    );
  }
  const apiUrl = readAddress(env, "SLACK_API_URL", "https://slack.com/api/");
  return { botToken, signingSecret, appToken, apiUrl, network: new Network(env) };
}
