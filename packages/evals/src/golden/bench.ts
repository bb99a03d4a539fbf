import { isDeepStrictEqual } from "node:util";
import {
  type Account,
  type Address,
  Catalogue,
  type Clock,
  createEngine,
  DEFAULT_PLATFORM,
  DirectLine,
  type EngineOptions,
  type Outgoing,
  type PendingCall,
  randomId,
  type Settings,
  type Store,
  sessionId,
  turnOf,
  type Upload,
} from "@skillway/core";
import type { GoldenCase, GoldenTurn } from "./case.ts";
import { type CaseResult, judgeTurn, type TurnResult } from "./judge.ts";
import { type Lineup, registryOf, serving } from "./lineup.ts";
import { StubbingRuntime } from "./stubbing-runtime.ts";

/** The engine's own parts, but for the store. `clock` gives the timers and measures time; cases set the date. */
export interface Bench extends Omit<EngineOptions, "store"> {
  /** A new, empty store. */
  openStore(clock: Clock): Promise<Store>;
}

const PLATFORM = "cli";

/** No case is asked to connect an account. A skill that would use one is stubbed or withheld. */
const AS_IF_CONNECTED: EngineOptions["tokens"] = { tokenFor: async () => ({ token: "" }) };

/** The one adapter of an evaluation. Whatever is sent outside a turn, to an approver or a channel, ends here. */
class DeadEnd extends DirectLine {
  async locate(): Promise<Address> {
    return addressOf("elsewhere");
  }

  override async send(outgoing: Outgoing): Promise<void> {
    if (outgoing.report) await super.send(outgoing);
  }
}

/** Runs each case with the version that it lies beside served, and every other skill as the lineup has it. */
export async function runBesideOwners(
  bench: Bench,
  lineup: Lineup,
  cases: readonly GoldenCase[],
): Promise<CaseResult[]> {
  const store = await bench.openStore(bench.clock);
  const snapshot = await registryOf(lineup, store.registry)
    .snapshot()
    .finally(() => store.close());
  const served = new Set(new Catalogue(snapshot).served({ platform: DEFAULT_PLATFORM }).map(labelOf));

  const results = await runCases(
    bench,
    lineup,
    cases.filter(({ owner }) => served.has(labelOf(owner))),
  );
  for (const version of lineup.versions.filter(({ manifest }) => !served.has(labelOf(manifest)))) {
    const own = cases.filter(({ owner }) => labelOf(owner) === labelOf(version.manifest));
    results.push(...(await runCases(bench, serving(lineup, [version]), own)));
  }
  return results;
}

/** Plays the cases, one after another, through a real engine that shares nothing with the project's. */
export async function runCases(bench: Bench, lineup: Lineup, cases: readonly GoldenCase[]): Promise<CaseResult[]> {
  if (cases.length === 0) return [];
  let now = bench.clock.now();
  const clock: Clock = { now: () => now, after: (ms, action) => bench.clock.after(ms, action) };
  const empty = await bench.openStore(clock);
  const store = { ...empty, registry: registryOf(lineup, empty.registry) };
  const runtime = new StubbingRuntime(bench.runtimes, lineup);
  const engine = createEngine({
    ...bench,
    store,
    clock,
    tokens: AS_IF_CONNECTED,
    runtimes: [runtime],
    settings: isolated(bench.settings),
  });
  const line = new DeadEnd(PLATFORM, store.feeds);

  async function play(golden: GoldenCase): Promise<CaseResult> {
    now = Date.parse(golden.now);
    const address = addressOf(randomId());
    const sender = accountOf(golden, address.channel);
    const pinsOf = golden.platform ?? golden.owner.platforms?.[0] ?? PLATFORM;
    const turns: TurnResult[] = [];
    let before: PendingCall | null = null;

    for (const turn of golden.turns) {
      const id = randomId();
      const requestId = turnOf(sessionId(sender.id, address), id);
      const withheld = runtime.follow({ scope: address.channel, requestId, ...scriptOf(golden, turn) });
      const startedAt = bench.clock.now();
      const files = await Promise.all(
        (turn.files ?? [])
          .map(uploadOf)
          .map((upload) => engine.files.make(sender, upload, false).catch(() => upload.name)),
      );
      const content = { kind: "text" as const, text: turn.user, files };
      const { markdown, report } = await line.converse({ id, address, sender, pinsOf, content });
      const ms = bench.clock.now() - startedAt;
      const trace = await store.traces.get(requestId);
      const stalled = isDeepStrictEqual(before, report.pending);
      const result = judgeTurn(turn, golden.owner.name, { markdown, report, trace, withheld, stalled, ms });
      turns.push(result);
      // Later turns build on this one, and would only count its fault again.
      if (result.fault) break;
      before = report.pending;
    }
    return { id: golden.id, file: golden.file, tags: golden.tags, passed: !turns.at(-1)?.fault, turns };
  }

  try {
    await engine.prepare();
    await engine.serve(line);
    const results: CaseResult[] = [];
    for (const golden of cases) results.push(await play(golden));
    return results;
  } finally {
    await engine.stop();
    await empty.close();
  }
}

function uploadOf(file: NonNullable<GoldenTurn["files"]>[number]): Upload {
  if (typeof file === "string") return { name: file, body: Buffer.alloc(0) };
  const { name, type, text = "", base64 } = file;
  return { name, type, body: base64 ? Buffer.from(base64, "base64") : Buffer.from(text) };
}

function scriptOf({ stubs, owner }: GoldenCase, { calls, asks, declines, stub }: GoldenTurn) {
  const own = stub === undefined ? [] : [[calls?.at(-1) ?? owner.name, stub] as const];
  return { expected: asks || declines ? [] : calls, stubs: new Map([...Object.entries(stubs), ...own]) };
}

/** A member whose roles and permissions aren't given holds every permission, as in `skillway chat`. */
function accountOf({ caller }: GoldenCase, id: string): Account {
  const unlimited = caller.standing === "member" && !caller.roles && !caller.permissions;
  return { ...caller, id: caller.id ?? `${PLATFORM}:${id}`, ...(unlimited && { permissions: ["*"] }) };
}

/** Nothing reaches a real channel or webhook, and no case is held up or changed by those before it. */
function isolated(settings: Settings): Settings {
  const channels = Object.keys(settings.channels).map((name) => [name, `${PLATFORM}:channel:${name}`]);
  return {
    ...settings,
    channels: Object.fromEntries(channels),
    limits: { ...settings.limits, turnsPerMinute: Number.MAX_SAFE_INTEGER },
    releases: { ...settings.releases, autoRollback: false },
  };
}

function addressOf(channel: string): Address {
  return { platform: PLATFORM, tenant: "", channel, shared: false };
}

function labelOf({ name, version }: { name: string; version: string }): string {
  return `${name}@${version}`;
}
