import type { Records } from "@skillway/core";

const KEY = "custom-platforms";

/** The platforms of the custom adapters that have been served on this store. Release commands load no adapter. */
export async function customPlatforms(records: Records): Promise<string[]> {
  return (await records.get<string[]>(KEY)) ?? [];
}

export async function noteCustomPlatforms(records: Records, platforms: string[]): Promise<void> {
  const known = await customPlatforms(records);
  const added = platforms.filter((platform) => !known.includes(platform));
  if (added.length > 0) await records.set(KEY, [...known, ...added]);
}
