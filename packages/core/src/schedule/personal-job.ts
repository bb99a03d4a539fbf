import { nextTime } from "../base/cron.ts";
import type { JsonObject } from "../base/json.ts";
import { MINUTE } from "../base/limits.ts";
import type { Scope } from "../call/scope.ts";
import { noteSecrets } from "../call/scope.ts";
import type { Phrase } from "../language/en/phrases.ts";
import { situationOf } from "../model/form.ts";
import type { Address } from "../model/fragment.ts";
import type { Job } from "../model/job.ts";
import { isSensitive } from "../model/mask.ts";
import type { Schedule, ScheduledCall } from "../model/schedule.ts";
import { sessionId } from "../model/session-id.ts";
import { datesFrom } from "../params/timing/moving-dates.ts";
import { voiceFor } from "../reply/voice.ts";
import type { FiredCall, FiringParts } from "./firing.ts";
import { firedJob, scopeOfFiring } from "./firing.ts";

/** A restart that was meant for the night must not happen in the morning, when a server is back. */
const LATEST_CHANGE = 15 * MINUTE;

/** The job that makes a person's scheduled call, as them, and tells the conversation in which they asked. */
export async function personalJob(parts: FiringParts, schedule: Schedule, call: ScheduledCall, requestId: string) {
  const { origin, language, rows, wantsFile } = call;
  const { sender: account, address, pinsOf: platform = address.platform } = origin;
  const firing = { account, address, platform, requestId };
  const scope = await scopeOfFiring(parts, firing);
  noteSecrets(scope, call.secrets);
  if ("cron" in schedule.due)
    await parts.calls.files.keepFor(call.params, account.id, nextTime(schedule.due, parts.clock.now()) ?? 0);

  const wanted = callOf(parts, scope, schedule, call);
  const isForCallerAlone =
    call.private || ("call" in wanted && (wanted.skill.private || isSensitive(wanted.skill.output)));
  const place = isForCallerAlone ? await privatePlace(parts, account.id, address) : address;
  const fired = place ? wanted : refusal(parts, call, "FORBIDDEN", "noPrivatePlace");
  // Each run is a turn of its own, with its own trace.
  const heardAt = { ...origin, id: requestId, address: place ?? address };
  return {
    ...firedJob(parts, firing, scope, fired),
    conversation: { session: sessionId(account.id, heardAt.address), origin: heardAt, language, rows, wantsFile },
    schedule: { id: schedule.id, repeats: "cron" in schedule.due },
  } satisfies Job;
}

function callOf(parts: FiringParts, scope: Scope, { due, nextAt }: Schedule, call: ScheduledCall): FiredCall {
  const { catalogue, caller } = scope;
  const now = parts.clock.now();
  const repeats = "cron" in due;
  const skill = repeats ? catalogue.resolve(call.skill, scope) : catalogue.continuing(call.skill, call.version, scope);
  if (!skill || (!repeats && skill.version !== call.version)) return refusal(parts, call, "NOT_FOUND", "notServed");
  if (skill.effect !== "read" && repeats) return refusal(parts, call, "FORBIDDEN", "becameChange");
  if (skill.effect !== "read" && now - nextAt > LATEST_CHANGE) return refusal(parts, call, "TIMEOUT", "tooLate");

  const params: JsonObject = { ...call.params };
  const situation = situationOf({ ...caller, timezone: due.timezone }, now);
  for (const words of call.moving) {
    const dates = datesFrom(words, skill, situation);
    if (words.params.some((name) => dates[name] === undefined))
      return refusal(parts, call, "INVALID_PARAMS", "noDates");
    Object.assign(params, dates);
  }
  return { skill, private: call.private, call: { params, unreviewed: repeats, confirmedSummary: call.summary } };
}

/** Hours later nobody may be looking, and a whisper in a channel doesn't last. So it is only the second choice. */
async function privatePlace({ adapters }: FiringParts, account: string, asked: Address): Promise<Address | undefined> {
  if (!asked.shared) return asked;
  const adapter = adapters.get(asked.platform);
  const direct = await adapter?.locate?.({ account }).catch(() => undefined);
  return direct ?? (adapter?.capabilities.privateReplies ? asked : undefined);
}

function refusal({ settings }: FiringParts, call: ScheduledCall, code: string, phrase: Phrase): FiredCall {
  const { skill: name, version, title, language } = call;
  const message = voiceFor(settings, { earlier: language }).label(phrase, { title });
  return { skill: { name, version, title }, error: { code, message }, private: call.private };
}
