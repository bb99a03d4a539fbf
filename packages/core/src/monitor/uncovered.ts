import type { TraceStore } from "../ports/store.ts";
import type { UncoveredRequest } from "./views.ts";

const LOOKED_AT = 2000;

/** What people asked for and were declined, most asked first. */
export async function readUncovered(traces: TraceStore, platform: string | undefined): Promise<UncoveredRequest[]> {
  const found = new Map<string, { request: UncoveredRequest; callers: Set<string> }>();
  for (const trace of await traces.search({ outcome: "declined", platform, limit: LOOKED_AT })) {
    const { text = "", id, at, candidates } = trace;
    // A masked message has no letters, so it drops out here.
    const wording = text
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join(" ");
    if (!wording) continue;
    const nearest = candidates.find(({ score }) => score > 0) ?? null;
    const { request, callers } = found.get(wording) ?? {
      request: { text, count: 0, callers: 0, platforms: [], lastAt: at, trace: id, nearest, gapIn: [] },
      callers: new Set<string>(),
    };
    request.count += 1;
    request.callers = callers.add(trace.caller).size;
    request.platforms = [...new Set([...request.platforms, trace.platform])];
    request.gapIn = [...new Set([...request.gapIn, ...(trace.gapIn ?? [])])];
    found.set(wording, { request, callers });
  }
  return [...found.values()].map(({ request }) => request).sort((a, b) => b.count - a.count);
}
