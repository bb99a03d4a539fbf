import { messageOf, SkillwayError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { digest, randomId } from "../base/json.ts";
import { LIFETIMES } from "../base/limits.ts";
import type { Calls } from "../call/calls.ts";
import type { Preparation } from "../call/preparation.ts";
import { failureOf } from "../call/preparation.ts";
import type { RecordParts } from "../call/record.ts";
import { recordTrace } from "../call/record.ts";
import { newScope } from "../call/scope.ts";
import { describeMissing } from "../call/tokens.ts";
import type { Connections } from "../connection/index.ts";
import type { Identity } from "../identity/identity.ts";
import { fixedVersion } from "../job/call-tree.ts";
import type { Jobs } from "../job/jobs.ts";
import { isJob, newJob, patienceFor } from "../job/new-job.ts";
import { lineOf, placeOf } from "../job/order.ts";
import { envelopeOf } from "../job/report.ts";
import { headerOf } from "../model/call.ts";
import type { Account, Caller } from "../model/caller.ts";
import { CONNECTION_NEEDED } from "../model/connection.ts";
import { describeCall, describeCaller, newTrace } from "../model/describe-trace.ts";
import type { Envelope } from "../model/envelope.ts";
import { failedExecution, neverStarted } from "../model/envelope.ts";
import type { Job, JobId } from "../model/job.ts";
import { jobId, jobKeys } from "../model/job.ts";
import { isMasked, isSensitive, MASK } from "../model/mask.ts";
import type { Platform } from "../model/platform.ts";
import { platformOf } from "../model/session-id.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Trace } from "../model/trace.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Store } from "../ports/store.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import type { Registry } from "../registry/registry.ts";
import { absenceOf, type History } from "../registry/resolve.ts";
import { fingerprintOf, Receipt, reused } from "./receipt.ts";

export interface ExecuteRequest {
  skill: string;
  /** A semver range. Default: the version that the platform serves. */
  range?: string | undefined;
  /** Exactly this version, even if it is held. Only for an admin who tries it. */
  version?: string | undefined;
  params: JsonObject;
  account: Account;
  platform: Platform;
  /** Belongs to the caller. A repeat gets the first result. */
  requestId?: string | undefined;
  /** How many ms to wait for a job before giving it as `pending`. One that waits for a person is given at once. */
  patience?: number | undefined;
}

interface DirectCallParts extends RecordParts {
  store: Store;
  registry: Registry;
  identity: Identity;
  calls: Calls;
  connections: Connections;
  jobs: Jobs;
  /** Has this process work on the platform's jobs, if it doesn't yet. */
  serveJobs(platform: Platform): Promise<void>;
  clock: Clock;
  logger: Logger;
}

/** One call with no router and no confirmation, for a program. Throws if the call can't be made at all. */
export async function execute(parts: DirectCallParts, request: ExecuteRequest): Promise<Envelope> {
  const { identity, registry, calls, jobs, clock } = parts;
  const { platform, requestId = randomId() } = request;
  const startedAt = clock.now();
  const caller = await identity.identify(request.account);
  const receipt = request.requestId === undefined ? undefined : new Receipt(parts, caller, { ...request, requestId });

  const earlier = await receipt?.find();
  const mayBeJob = receipt && (!earlier || earlier.envelope.status === "pending");
  const { id, job } = mayBeJob
    ? await latestJob(parts, caller, requestId)
    : { id: jobIdOf(caller, requestId), job: undefined };
  if (job) return handOut(parts, await poll(parts, job, request), receipt);
  if (receipt && earlier) return receipt.replay(earlier);

  const catalogue = await registry.catalogue();
  const skill = versionFor(catalogue, request, caller);
  const scope = newScope({ caller, platform, catalogue, requestId, traceId: randomId() });
  const prepared = await calls.prepareCall(scope, { skill, params: request.params });
  const { call } = prepared;
  // A store that is away must not cost the caller the answer.
  const warn = (error: unknown) =>
    parts.logger.error({ cause: messageOf(error) }, "A call's record couldn't be stored");
  const keepTrace = (outcome: Trace["outcome"], more: Partial<Trace> = {}) => {
    const trace = {
      ...newTrace({ id: scope.traceId, at: startedAt, platform, caller: caller.id, decision: "execute", outcome }),
      ...describeCaller(caller),
      ...describeCall(call),
      calls: scope.calls,
      timings: { wait: 0, decide: 0, execute: clock.now() - startedAt },
      ...more,
    };
    return recordTrace(parts, trace, scope.secrets, (kept) => parts.store.traces.add(kept).catch(warn));
  };

  const refusal = await refusalOf(parts, caller, prepared);
  if (refusal) {
    // The refusal's own words may hold a link that connects an account, and a rejected value may be a sensitive one.
    const message = isSensitive(skill.input) ? MASK : failureOf(prepared).error.message;
    const error = { code: refusal.code, message };
    await keepTrace(refusal.code === "UNAVAILABLE" ? "failed" : "refused", { params: undefined, repairs: [], error });
    throw refusal;
  }

  // A program that waits for each answer keeps its own order, so such calls take no place and may overlap.
  const line = prepared.kind === "ready" ? lineOf(caller.id, skill) : undefined;
  const isBehind = line !== undefined && (await jobs.order.front(line)) !== undefined;

  // Only the request that writes the receipt runs the skill, so a write runs at most once (G3).
  if (receipt && !(await receipt.claim(call, scope))) return execute(parts, request);
  if (isJob(prepared) || isBehind) {
    const source = { id, startedAt, account: request.account, fingerprint: fingerprintOf(request) };
    const started = newJob(scope, call, source);
    await parts.serveJobs(homeOf(caller));
    await jobs.start(started);
    if (line) await jobs.order.join(line, placeOf(started));
    return handOut(parts, await jobs.follow(started, request.patience ?? patienceFor(skill, "program")), receipt);
  }

  const ending = prepared.kind === "ready" && calls.runCall(scope, prepared);
  const execution = ending
    ? (await (receipt?.during(call, scope, ending) ?? ending)).execution
    : failedExecution(headerOf(call, requestId), failureOf(prepared));
  const { envelope } = execution;
  await keepTrace(envelope.status === "ok" ? "completed" : "failed");
  const wasRevoked = envelope.status === "error" && envelope.error.code === CONNECTION_NEEDED;
  await (neverStarted(execution) || wasRevoked ? receipt?.giveBack() : receipt?.settle(call, scope, envelope))?.catch(
    warn,
  );
  const again = wasRevoked && (await calls.prepareCall(scope, { skill, params: request.params }));
  if (again && again.kind === "needsConnection") throw await askToConnect(parts, caller, again);
  return envelope;
}

/** A program's jobs go with the API's, whosever pins apply. The terminal keeps its own, as it runs working copies. */
function homeOf({ id }: Account | Caller): Platform {
  return platformOf(id) === "cli" ? "cli" : "api";
}

function jobIdOf(caller: Caller, requestId: string, givenBack = 0): JobId {
  return jobId(homeOf(caller), caller.id, givenBack === 0 ? requestId : digest([requestId, givenBack]));
}

/** A request's job, or the id for it. Each time that its caller is told that it never started, it gets a new one. */
async function latestJob({ jobs, store }: DirectCallParts, caller: Caller, requestId: string) {
  for (let givenBack = 0; ; givenBack++) {
    const id = jobIdOf(caller, requestId, givenBack);
    const job = await jobs.load(id);
    if (!job?.end || !neverStarted(job.end) || !(await store.records.get(jobKeys.givenBack(id)))) return { id, job };
  }
}

function versionFor(catalogue: Catalogue, { skill, range, version, platform }: ExecuteRequest, caller: Caller): Skill {
  const found = version
    ? fixedVersion({ catalogue, platform }, { skill, version })
    : catalogue.resolve(skill, { platform, caller }, range);
  if (found) return found;
  const cause = version
    ? `${skill} ${version} can't run on ${platform}: ${obstacleTo(catalogue.histories.get(skill), version, platform)}.`
    : `No skill "${skill}"${range ? ` within ${range}` : ""} is served on ${platform}.`;
  throw new SkillwayError("NOT_FOUND", cause);
}

function obstacleTo(history: History | undefined, version: string, platform: Platform): string {
  if (!history?.published.has(version)) return "it isn't published";
  const absence = absenceOf(history.release, platform);
  return absence ? `the skill is ${absence}` : "it was withdrawn there";
}

/** Nothing has run, so the request's id may be used again. A failed `check` is the call's own outcome. */
async function refusalOf(parts: DirectCallParts, caller: Caller, prepared: Preparation) {
  if (prepared.kind === "needsConnection") return askToConnect(parts, caller, prepared);
  if (prepared.kind === "needsInput") return new SkillwayError("INVALID_PARAMS", failureOf(prepared).error.message);
  if (prepared.kind !== "failed" || prepared.at === "check" || prepared.at === "connection") return undefined;
  const { code, message } = prepared.failure.error;
  if (prepared.at === "access") return new SkillwayError(code === "NOT_FOUND" ? code : "FORBIDDEN", message);
  return new SkillwayError(
    "UNAVAILABLE",
    `The choices for ${prepared.call.skill.name} couldn't be fetched: ${message}`,
  );
}

async function askToConnect(
  { connections }: DirectCallParts,
  caller: Caller,
  { missing }: Extract<Preparation, { kind: "needsConnection" }>,
) {
  const url = await connections.consent.offer(missing.name, caller);
  const message = `${describeMissing(missing)} Connect it at ${url} and then repeat the call.`;
  return new SkillwayError(CONNECTION_NEEDED, message, { url });
}

/** A repeat may give the parameters as they were first given, or as an envelope has them, masked or not. */
async function poll(parts: DirectCallParts, job: Job, request: ExecuteRequest): Promise<Job> {
  const kept = job.call.params;
  const given = Object.entries(request.params).map(([name, value]) => [
    name,
    isMasked([kept[name] ?? null, value]) ? kept[name] : value,
  ]);
  const isSame = request.skill === job.skill && digest(Object.fromEntries(given)) === digest(kept);
  if (!isSame && fingerprintOf(request) !== job.fingerprint) throw reused(job.requestId);
  if (!job.end) await parts.serveJobs(homeOf(request.account));
  return job.end ? job : parts.jobs.follow(job, request.patience ?? 0);
}

/** The sensitive values of a job's output are given once. */
async function handOut({ jobs, store }: DirectCallParts, job: Job, receipt: Receipt | undefined): Promise<Envelope> {
  const envelope = envelopeOf(await jobs.unmasked(job));
  await jobs.forgetOutput(job);
  const isToGiveBack = receipt && job.end && neverStarted(job.end);
  if (isToGiveBack && (await store.records.add(jobKeys.givenBack(job.id), true, LIFETIMES.session)))
    await receipt.giveBack();
  return envelope;
}
