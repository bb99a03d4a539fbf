import type { Records } from "@skillway/core";
import { recordKey, type TeamsConfig } from "./config.ts";

/** The first part of the app's version. It rises when the manifest gains something, named here for `doctor`. */
const EDITION = 2;
const GAINS: Record<number, string> = { 2: "can't be added to private or shared channels" };

/** Teams takes an update only with a higher version, so the rest of it is the date and time, in UTC. */
export function versionAt(time: number): string {
  const [day, clock] = new Date(time).toISOString().replace(/[-:]/g, "").split(/[T.]/);
  return `${EDITION}.${day}.${Number(clock)}`;
}

/** What an app of this version can't do that today's can. */
export function lacksOf(version: string): string[] {
  return Object.entries(GAINS).flatMap(([edition, lack]) =>
    Number.parseInt(version, 10) < Number(edition) ? lack : [],
  );
}

/** The newest version that an activity has named. Teams has no call that tells a bot its own manifest. */
export function installedVersion(records: Records, config: TeamsConfig): Promise<string | undefined> {
  return records.get<string>(recordKey(config, "version"));
}

/** People get an update at different times, so an older version doesn't take a newer one's place. */
export async function noteVersion(records: Records, config: TeamsConfig, version: string): Promise<void> {
  const known = (await installedVersion(records, config)) ?? "";
  if (version.localeCompare(known, "en", { numeric: true }) > 0)
    await records.set(recordKey(config, "version"), version);
}
