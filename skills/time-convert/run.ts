import { type Context, refusal } from "../handler.ts";
import { findZone, instantOf, utcOffset, wallClock } from "./zones.ts";

interface Params {
  to: string;
  from?: string;
  time?: string;
  date?: string;
}

export function check(params: Params) {
  for (const ask of ["from", "to"] as const) {
    const place = params[ask];
    if (place && !findZone(place)) return { ask, message: unknownPlace(place) };
  }
  return {};
}

export default function run({ to, from, time, date }: Params, ctx: Context) {
  const source = from ? zoneOf(from) : ctx.caller.timezone;
  const target = zoneOf(to);
  const now = Date.now();
  const [today, timeNow] = wallClock(now, source).split("T");
  const wall = `${date ?? today}T${time ?? timeNow}`;
  const instant = time || date ? instantOf(wall, source) : now;
  if (instant === undefined) throw refusal("NO_SUCH_TIME", `The clocks in ${source} skip ${wall.replace("T", " ")}.`);
  return { from: reading(instant, source), to: reading(instant, target) };
}

function zoneOf(place: string): string {
  const zone = findZone(place);
  if (!zone) throw refusal("UNKNOWN_PLACE", unknownPlace(place));
  return zone;
}

function unknownPlace(place: string): string {
  return `I don't know the time zone of "${place}". Name a large city near it, or a zone such as Europe/Berlin.`;
}

function reading(instant: number, zone: string) {
  const [date, time] = wallClock(instant, zone).split("T");
  return { zone, date, time, utc_offset: utcOffset(instant, zone) };
}
