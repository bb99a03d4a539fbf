import { SkillwayError } from "@skillway/core";
import { strToU8, zipSync } from "fflate";
import { GUID } from "./config.ts";
import { ACCENT, colourIcon, outlineIcon } from "./icons.ts";
import { versionAt } from "./installed.ts";

const LONGEST_NAME = 30;

/** Without these, Teams delivers a follow-up in a channel or group chat only if it mentions the bot again. */
const PERMISSIONS = ["ChannelMessage.Read.Group", "ChatMessage.Read.Chat"];

export interface TeamsApp {
  name: string;
  /** As in TEAMS_APP_ID. */
  appId: string;
  /** When the zip is made, in ms. It gives the app's version. */
  madeAt: number;
  /** For the website, privacy and terms links that Teams requires. Default: the app's own page in Teams. */
  url?: string | undefined;
}

/** The zip to upload to Teams. */
export function teamsAppPackage(app: TeamsApp): Uint8Array {
  const files = {
    "manifest.json": strToU8(`${JSON.stringify(teamsManifest(app), null, 2)}\n`),
    "color.png": colourIcon(),
    "outline.png": outlineIcon(),
  };
  return zipSync(files, { mtime: new Date(2000, 0) });
}

export function teamsManifest({ name, appId, madeAt, url = `https://teams.microsoft.com/l/app/${appId}` }: TeamsApp) {
  if (name.trim() === "" || name.length > LONGEST_NAME) {
    throw new SkillwayError("MALFORMED", `A Teams app's name has 1 to ${LONGEST_NAME} characters.`);
  }
  if (!GUID.test(appId)) {
    throw new SkillwayError("MALFORMED", "A Teams app needs its Microsoft App ID, a GUID, as in TEAMS_APP_ID.");
  }
  if (!url.startsWith("https://") || !URL.canParse(url)) {
    throw new SkillwayError("MALFORMED", `A Teams app links only to an https address, which "${url}" is not.`);
  }
  const scopes = ["personal", "team", "groupChat"];
  return {
    $schema: "https://developer.microsoft.com/json-schemas/teams/v1.25/MicrosoftTeams.schema.json",
    manifestVersion: "1.25",
    version: versionAt(madeAt),
    id: appId,
    name: { short: name, full: name },
    description: {
      short: "Use your team's skills by chatting.",
      full: `Write to ${name}, or mention it in a channel or group chat. Send !help to see what it can do for you.`,
    },
    developer: { name, websiteUrl: url, privacyUrl: url, termsOfUseUrl: url },
    icons: { color: "color.png", outline: "outline.png" },
    accentColor: ACCENT,
    // Without it, the app can't be added to a private or shared channel.
    supportsChannelFeatures: "tier1",
    bots: [
      {
        botId: appId,
        scopes,
        // Without it, a personal chat has no way to attach a file, and the bot can't send one.
        supportsFiles: true,
        commandLists: [{ scopes, commands: [{ title: "!help", description: "List the skills that you may use" }] }],
      },
    ],
    // Resource-specific consent needs a `resource`, and makes no use of it.
    webApplicationInfo: { id: appId, resource: `api://botid-${appId}` },
    authorization: { permissions: { resourceSpecific: PERMISSIONS.map((name) => ({ name, type: "Application" })) } },
  };
}
