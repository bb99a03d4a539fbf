import places from "./places.json" with { type: "json" };

const AREAS = ["Europe", "America", "Asia", "Africa", "Australia", "Pacific", "Atlantic", "Indian"];
const DAY_MS = 24 * 60 * 60 * 1000;

/** The IANA zone of a zone's name, of a city that a zone is named after, or of a place in places.json. */
export function findZone(place: string): string | undefined {
  const name = place
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ time$|时间$/, "");
  const [listed] = Object.entries(places).find(([, names]) => names.includes(name)) ?? [];
  if (listed) return listed;
  const id = name.replaceAll(" ", "_");
  const candidates = id.includes("/") ? [id] : AREAS.map((area) => `${area}/${id}`);
  return candidates.map(canonicalZone).find(Boolean);
}

function canonicalZone(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** What a zone's clocks show at an instant, as `YYYY-MM-DDTHH:MM`. */
export function wallClock(instant: number, zone: string): string {
  return new Date(instant + offsetMs(instant, zone)).toISOString().slice(0, 16);
}

/** When a zone's clocks show `wall`: the first time if they go back over it, and undefined if they skip it. */
export function instantOf(wall: string, zone: string): number | undefined {
  const asUtc = Date.parse(`${wall}Z`);
  return [asUtc - DAY_MS, asUtc + DAY_MS]
    .map((nearby) => asUtc - offsetMs(nearby, zone))
    .find((instant) => wallClock(instant, zone) === wall);
}

/** Such as `+05:30`. */
export function utcOffset(instant: number, timeZone: string): string {
  const text = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(instant);
  return /[+-]\d\d:\d\d/.exec(text)?.[0] ?? "+00:00";
}

function offsetMs(instant: number, zone: string): number {
  return -Date.parse(`1970-01-01T00:00${utcOffset(instant, zone)}`);
}
