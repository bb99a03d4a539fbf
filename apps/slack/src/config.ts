import { SkillwayError } from "@skillway/core";

/** At least one of `signingSecret` and `appToken` is set. */
export interface SlackConfig {
  botToken: string;
  /** Takes events over HTTP. */
  signingSecret: string | undefined;
  /** Takes events in Socket Mode. */
  appToken: string | undefined;
  apiUrl: string;
}

/** Undefined when none of Slack's variables is set. */
export function slackConfig(env: Readonly<Record<string, string | undefined>>): SlackConfig | undefined {
  const read = (name: string) => env[name]?.trim() || undefined;
  const botToken = read("SLACK_BOT_TOKEN");
  const signingSecret = read("SLACK_SIGNING_SECRET");
  const appToken = read("SLACK_APP_TOKEN");
  const apiUrl = read("SLACK_API_URL");
  if (!botToken && !signingSecret && !appToken && !apiUrl) return undefined;

  if (!botToken?.startsWith("xoxb-")) {
    const fault = botToken ? "doesn't start with xoxb-" : "is not set";
    throw invalid(`SLACK_BOT_TOKEN ${fault}. Copy the Bot User OAuth Token from the app's OAuth & Permissions page.`);
  }
  if (!signingSecret && !appToken) {
    throw invalid("Slack needs SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for events over HTTP.");
  }
  if (appToken && !appToken.startsWith("xapp-")) {
    throw invalid(
      "SLACK_APP_TOKEN doesn't start with xapp-. Make an app-level token on the app's Basic Information page.",
    );
  }
  if (signingSecret && /^(xox.|xapp)-/.test(signingSecret)) {
    throw invalid("SLACK_SIGNING_SECRET holds a token. Copy the Signing Secret from the app's Basic Information page.");
  }
  if (apiUrl && !(/^https?:\/\//.test(apiUrl) && URL.canParse(apiUrl))) {
    throw invalid("SLACK_API_URL must be an http or https address, such as https://slack.com/api/.");
  }
  return { botToken, signingSecret, appToken, apiUrl: apiUrl ?? "https://slack.com/api/" };
}

function invalid(message: string): SkillwayError {
  return new SkillwayError("INVALID_SETTINGS", message);
}
