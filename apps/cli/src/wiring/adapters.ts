import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Adapter,
  DEFAULT_PLATFORM,
  messageOf,
  PLATFORMS,
  platformName,
  type Store,
  TRIGGER_REALM,
} from "@skillway/core";
import { type AdapterParts, invalidSettings, readVariable } from "@skillway/core/adapter-kit";
import { discordConfig } from "@skillway/discord/config";
import { slackConfig } from "@skillway/slack/config";
import { teamsConfig } from "@skillway/teams/config";
import { noteCustomPlatforms } from "../project/custom-platforms.ts";
import type { Project } from "../project/project.ts";

/** Checks the platforms' variables at once. Only the returned function loads code, and only for those configured. */
export function configurePlatforms(
  { dir, env, clock, logger, settings }: Project,
  given: readonly Adapter[] = [],
): (store: Store) => Promise<Adapter[]> {
  const [slack, teams, discord] = [slackConfig(env), teamsConfig(env), discordConfig(env)];
  const custom = readVariable(env, "SKILLWAY_ADAPTERS")?.split(",") ?? [];

  return async ({ records }) => {
    const parts = { env, clock, logger, records, phrases: settings.phrases };
    const [builtIn, added] = await Promise.all([
      Promise.all([
        slack && import("@skillway/slack").then(({ createSlackAdapter }) => createSlackAdapter(slack, parts)),
        teams && import("@skillway/teams").then(({ createTeamsAdapter }) => createTeamsAdapter(teams, parts)),
        discord && import("@skillway/discord").then(({ createDiscordAdapter }) => createDiscordAdapter(discord, parts)),
      ]),
      Promise.all(custom.flatMap((path) => (path.trim() ? loadAdapter(resolve(dir, path.trim()), parts) : []))),
    ]);
    const own = [...added, ...given];
    checkNames(own);
    await noteCustomPlatforms(
      records,
      own.map(({ platform }) => platform),
    );
    return [...builtIn.filter((adapter) => adapter !== undefined), ...own];
  };
}

async function loadAdapter(file: string, parts: AdapterParts): Promise<Adapter> {
  try {
    const { default: create } = await import(pathToFileURL(file).href);
    const adapter = typeof create === "function" ? await create(parts) : undefined;
    if (typeof adapter?.send === "function" && adapter.capabilities) return adapter;
    throw new Error("Its default export must be a function that returns an adapter.");
  } catch (cause) {
    throw invalidSettings(`SKILLWAY_ADAPTERS: ${file} can't be used. ${messageOf(cause)}`, { cause });
  }
}

/** Sessions, pins and caller ids go by a platform's name, so no two may share one. */
function checkNames(adapters: Adapter[]): void {
  const taken = new Set<string>([...PLATFORMS, DEFAULT_PLATFORM, TRIGGER_REALM, "email"]);
  for (const { platform } of adapters) {
    if (taken.has(platform) || !platformName.safeParse(platform).success) {
      const rule = "It needs a name of its own, in lower-case letters, digits and -.";
      throw invalidSettings(`An adapter's platform can't be "${platform}". ${rule}`);
    }
    taken.add(platform);
  }
}
