import { maskTrace, withoutText } from "../model/describe-trace.ts";
import { isTryingOut, PLAYGROUND } from "../model/platform.ts";
import type { Settings } from "../model/settings.ts";
import type { Trace } from "../model/trace.ts";

export interface RecordParts {
  settings: Pick<Settings, "traces">;
  monitor: { observe(trace: Trace): void };
}

/**
 * The one way that a trace is kept: masked, handed to `save`, and counted if that worked. A value may have been
 * traced before a later call showed it to be sensitive, so all of the request's `secrets` are masked once more.
 */
export async function recordTrace(
  { settings, monitor }: RecordParts,
  trace: Trace,
  secrets: Iterable<string>,
  save: (trace: Trace) => Promise<unknown>,
): Promise<boolean> {
  const placed = isTryingOut(trace.caller) ? { ...trace, platform: PLAYGROUND, pinsOf: trace.platform } : trace;
  const kept = settings.traces.text ? maskTrace(placed, [...secrets]) : withoutText(placed);
  const saved = (await save(kept)) !== false;
  if (saved) monitor.observe(kept);
  return saved;
}
