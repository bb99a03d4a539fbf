import { messageOf } from "../base/errors.ts";
import { TextVectors } from "../knowledge/text-vectors.ts";
import { isTryingOut, type Platform } from "../model/platform.ts";
import type { Trace } from "../model/trace.ts";
import type { Logger } from "../ports/logger.ts";
import type { Embedder } from "../ports/models.ts";
import type { TraceStore, VectorCache } from "../ports/store.ts";
import { groupByMeaning } from "./by-meaning.ts";
import type { RequestGroup, SkillHint, UncoveredReport, UncoveredRequest } from "./views.ts";

const LOOKED_AT = 2000;
const WORDINGS_SHOWN = 20;
const COMPARED_CHARACTERS = 300;

/** A message, or a part of one. Lists of them are newest first, but a group begins with its most typical. */
interface Saying {
  text: string;
  trace: Trace;
  skill?: string | undefined;
}

interface UncoveredParts {
  traces: TraceStore;
  embedder: Embedder | undefined;
  vectors: VectorCache;
  logger: Logger;
}

/** What people asked for and didn't get. It is all read from traces, so it is as masked as they are, and goes with them. */
export class Uncovered {
  readonly #vectors: TextVectors | undefined;

  constructor(private readonly parts: UncoveredParts) {
    this.#vectors = parts.embedder && new TextVectors(parts.embedder, parts.vectors);
  }

  async read(platform: Platform | undefined): Promise<UncoveredReport> {
    const { traces } = this.parts;
    const isReal = ({ caller }: Trace) => !isTryingOut(caller);
    const declined = (await traces.search({ outcome: "declined", platform, limit: LOOKED_AT })).filter(isReal);
    const hinting = (await traces.search({ hasHint: true, platform, limit: LOOKED_AT })).filter(isReal);

    const uncovered = [...declined.filter(isUncovered).map(sayingOf), ...(await this.#asked(hinting, "none"))];
    const forbidden = hinting.map((trace) => ({ ...sayingOf(trace), skill: trace.barred }));
    const leftOut: SkillHint[] = [];
    for (const [skill, parts] of bySkill(unusedParts(hinting)))
      leftOut.push(...(await this.#byMeaning(parts)).map((group) => ({ skill, ...describe(group) })));
    return {
      requests: mostAsked(
        (await this.#byMeaning(uncovered.sort((a, b) => b.trace.at - a.trace.at))).map(describeUncovered),
      ),
      forbidden: hintsOf(forbidden),
      leftOut: mostAsked(leftOut),
      picked: hintsOf((await this.#asked(hinting, "picked")).filter(wordingOf)),
    };
  }

  /** The messages about which people were asked which skill they meant, and gave this answer. */
  async #asked(traces: Trace[], answer: Trace["choice"]): Promise<Saying[]> {
    const sayings: Saying[] = [];
    for (const { choice, continues, skill } of traces) {
      const first = choice === answer && continues && (await this.parts.traces.get(continues.id));
      if (first) sayings.push({ ...sayingOf(first), skill });
    }
    return sayings;
  }

  async #byMeaning(sayings: Saying[]): Promise<Saying[][]> {
    // "Over $2000" and "over $50" ask for the same thing.
    const shapeOf = (saying: Saying) =>
      wordingOf(saying)
        ?.slice(0, COMPARED_CHARACTERS)
        .replace(/\d[\d ]*\d|\d/g, "10");
    const shapes = groupBy(sayings, shapeOf);
    const texts = commonestFirst(shapes).map(([shape]) => shape);
    const groups = await groupByMeaning(texts, this.#vectors).catch((error) => {
      this.parts.logger.warn(
        { cause: messageOf(error) },
        "The embedding model failed, so requests are grouped by their words",
      );
      return groupByMeaning(texts, undefined);
    });
    return groups.map((group) => group.flatMap((shape) => shapes.get(shape) ?? []));
  }
}

/** A message with no letter, such as a late "2" to a question, asks for no skill. */
function isUncovered({ barred, request, text = "" }: Trace): boolean {
  return !barred && request !== null && /\p{L}/u.test(text);
}

const sayingOf = (trace: Trace): Saying => ({ text: trace.text ?? "", trace });

/** Whatever its case and punctuation. A masked message has no letters, and so no wording. */
function wordingOf({ text }: Saying): string | undefined {
  return text
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join(" ");
}

/** Each turn of a request repeats what was left out of it, which counts once. */
function unusedParts(traces: Trace[]): Saying[] {
  const parts = traces.flatMap((trace) => (trace.unused ?? []).map((text) => ({ text, trace, skill: trace.skill })));
  const repeats = groupBy(parts, ({ text, trace }) => `${trace.request?.id ?? trace.id} ${text}`);
  return [...repeats.values()].flatMap((same) => same.slice(-1));
}

const bySkill = (sayings: Saying[]) => groupBy(sayings, ({ skill }) => skill);

function hintsOf(sayings: Saying[]): SkillHint[] {
  return mostAsked([...bySkill(sayings)].map(([skill, group]) => ({ skill, ...describe(group) })));
}

function describeUncovered(group: Saying[]): UncoveredRequest {
  const candidates = group.flatMap(({ trace }) => trace.candidates.find(({ score }) => score > 0) ?? []);
  const [[, commonest = []] = []] = commonestFirst(groupBy(candidates, ({ skill }) => skill));
  const gapIn = [...new Set(group.flatMap(({ trace }) => trace.gapIn ?? []))];
  return { ...describe(group), nearest: commonest[0] ?? null, gapIn };
}

function describe(group: Saying[]): RequestGroup {
  const wordings = commonestFirst(groupBy(group, wordingOf))
    .slice(0, WORDINGS_SHOWN)
    .flatMap(([, same]) => same.slice(0, 1).map(({ text, trace }) => ({ text, count: same.length, trace: trace.id })));
  const traces = group.map(({ trace }) => trace).sort((a, b) => b.at - a.at);
  return {
    text: wordings[0]?.text ?? "",
    wordings,
    count: group.length,
    callers: new Set(traces.map(({ caller }) => caller)).size,
    platforms: [...new Set(traces.map(({ platform }) => platform))],
    lastAt: traces[0]?.at ?? 0,
    trace: traces[0]?.id ?? "",
  };
}

function mostAsked<T extends RequestGroup>(groups: T[]): T[] {
  return groups.sort((a, b) => b.count - a.count || b.callers - a.callers);
}

function commonestFirst<T>(groups: Map<string, T[]>): [string, T[]][] {
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

/** Leaves out what has no key. */
function groupBy<T>(items: T[], keyOf: (item: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}
