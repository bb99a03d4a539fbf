import { messageOf, SkillwayError } from "../errors.ts";
import { authorise } from "../identity/access.ts";
import type { Account, Caller } from "../identity/caller.ts";
import type { Identity } from "../identity/identity.ts";
import { digest, type JsonObject, randomId } from "../json.ts";
import { LIFETIMES, SECOND } from "../limits.ts";
import { review } from "../params/index.ts";
import type { Platform } from "../platform.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Store } from "../ports/store.ts";
import type { Registry } from "../registry/registry.ts";
import type { Monitor } from "../release/index.ts";
import { refuseInvalid } from "../reply/problems.ts";
import type { Settings } from "../settings.ts";
import type { Skill } from "../skill/manifest.ts";
import { describeCall, newTrace } from "../trace/describe.ts";
import { withoutText } from "../trace/mask.ts";
import type { Trace } from "../trace/trace.ts";
import type { Envelope } from "./envelope.ts";
import type { Executor } from "./executor.ts";
import { Forms } from "./forms.ts";
import { newScope } from "./scope.ts";

export interface ExecuteRequest {
  skill: string;
  /** A semver range. Default: the version that the platform serves. */
  range?: string | undefined;
  params: JsonObject;
  account: Account;
  platform: Platform;
  /** Belongs to the caller. A repeat gets the first result. */
  requestId?: string | undefined;
}

interface Parts {
  store: Store;
  registry: Registry;
  identity: Identity;
  executor: Executor;
  monitor: Pick<Monitor, "observe">;
  settings: Settings;
  clock: Clock;
  logger: Logger;
}

/** What is kept under a request id. An envelope still `pending` after `dueAt` was cut off by a crash. */
interface Receipt {
  fingerprint: string;
  envelope: Envelope;
  dueAt: number;
}

/** One call with no router and no confirmation, for a program. Throws if the call can't be made at all. */
export async function execute(parts: Parts, request: ExecuteRequest): Promise<Envelope> {
  const { store, identity, clock } = parts;
  const caller = await identity.identify(request.account);
  const key = request.requestId === undefined ? undefined : `request:${digest([caller.id, request.requestId])}`;
  const fingerprint = digest([request.skill, request.params]);
  const earlier = key && (await store.records.get<Receipt>(key));
  if (earlier) return replay(earlier, fingerprint, clock.now());

  const call = await prepare(parts, request, caller);
  if (!key) return call.run();

  // Only the request that writes the receipt runs the skill (G3).
  const receipt = { fingerprint, envelope: call.pending, dueAt: clock.now() + longestRun(call.skill) };
  if (!(await store.records.add<Receipt>(key, receipt, LIFETIMES.deduplication))) return execute(parts, request);
  const envelope = await call.run().catch(async (error) => {
    // The skill's check asked for other values, so nothing ran and the id may be used again.
    if (error instanceof SkillwayError && error.code === "INVALID_PARAMS") await store.records.take(key);
    throw error;
  });
  await keep(parts, store.records.set<Receipt>(key, { ...receipt, envelope }, LIFETIMES.deduplication));
  return envelope;
}

/** The skill has run by now, so a store that is away must not cost the caller the result. */
function keep({ logger }: Parts, storing: Promise<void>): Promise<void> {
  return storing.catch((error) => logger.error({ cause: messageOf(error) }, "A call's record couldn't be stored"));
}

async function prepare(parts: Parts, request: ExecuteRequest, caller: Caller) {
  const { store, registry, executor, monitor, settings, clock } = parts;
  const { platform, range, requestId = randomId() } = request;
  const at = clock.now();
  const catalogue = await registry.catalogue();
  const skill = catalogue.resolve(request.skill, { platform, caller }, range);
  if (!skill) {
    throw new SkillwayError(
      "NOT_FOUND",
      `No skill "${request.skill}"${range ? ` within ${range}` : ""} is served on ${platform}.`,
    );
  }
  authorise(skill, caller, platform);

  const scope = newScope(caller, platform, requestId);
  const forms = new Forms(executor, catalogue, scope);
  const situation = { now: at, timezone: caller.timezone, locale: caller.locale };
  const reviewed = review(request.params, await forms.of(skill, request.params), situation);
  const failure = forms.failureOf(skill);
  if (failure)
    throw new SkillwayError("UNAVAILABLE", `The choices for ${skill.name} couldn't be fetched: ${failure.message}`);
  refuseInvalid(skill, reviewed);

  const { params, repairs } = reviewed;
  const { name, version } = skill;
  const pending: Envelope = { request_id: requestId, skill: name, version, params, duration_ms: 0, status: "pending" };
  const run = async () => {
    const execution = await executor.checkAndRun(skill, params, scope);
    const { envelope } = execution;
    const outcome = envelope.status === "ok" ? "completed" : "failed";
    const trace: Trace = {
      ...newTrace({ id: randomId(), at, platform, caller: caller.id, decision: "execute", outcome }),
      ...describeCall(skill, params, repairs),
      calls: scope.calls,
      timings: { wait: 0, decide: 0, execute: clock.now() - at },
    };
    await keep(parts, store.traces.add(settings.traces.text ? trace : withoutText(trace)));
    monitor.observe(trace, { scope, call: { skill, params, execution } });
    return envelope;
  };
  return { skill, pending, run };
}

/** `check` and `run` each get the whole timeout. */
function longestRun({ execution }: Skill): number {
  return 2 * execution.timeout + 2 * SECOND;
}

function replay({ fingerprint, envelope, dueAt }: Receipt, repeated: string, now: number): Envelope {
  if (fingerprint !== repeated) {
    throw new SkillwayError(
      "CONFLICT",
      `The request_id "${envelope.request_id}" was used for another skill or other parameters.`,
    );
  }
  if (envelope.status !== "pending" || now <= dueAt) return envelope;
  const message = "The server stopped while this call was running. It may have taken effect, and was not retried.";
  return { ...envelope, status: "error", error: { code: "OUTCOME_UNKNOWN", message } };
}
