import { SkillwayError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { digest } from "../base/json.ts";
import { LIFETIMES, SECOND } from "../base/limits.ts";
import type { Scope } from "../call/scope.ts";
import type { Call } from "../model/call.ts";
import { headerOf } from "../model/call.ts";
import type { Caller } from "../model/caller.ts";
import type { Envelope } from "../model/envelope.ts";
import { maskEnvelope } from "../model/mask.ts";
import { type Clock, keepRenewing } from "../ports/clock.ts";
import type { Store } from "../ports/store.ts";

/** What is kept under a request id. An envelope still `pending` after `dueAt` was cut off by a crash. */
interface StoredReceipt {
  fingerprint: string;
  envelope: Envelope;
  dueAt: number;
}

interface RepeatableRequest {
  requestId: string;
  skill: string;
  params: JsonObject;
}

/** Makes one request safe to send again. It keeps no sensitive value, so a repeat gets such values masked. */
export class Receipt {
  readonly #key: string;

  constructor(
    private readonly parts: { store: Pick<Store, "records">; clock: Clock },
    caller: Caller,
    private readonly request: RepeatableRequest,
  ) {
    this.#key = `request:${digest([caller.id, request.requestId])}`;
  }

  find(): Promise<StoredReceipt | undefined> {
    return this.parts.store.records.get<StoredReceipt>(this.#key);
  }

  /** What a repeat is answered with. Throws if the id was used for another call. */
  replay({ fingerprint, envelope, dueAt }: StoredReceipt): Envelope {
    if (fingerprint !== fingerprintOf(this.request)) throw reused(envelope.request_id);
    if (envelope.status !== "pending" || this.parts.clock.now() <= dueAt) return envelope;
    const message = "The server stopped while this call was running. It may have taken effect, and was not retried.";
    return { ...envelope, status: "error", error: { code: "OUTCOME_UNKNOWN", message } };
  }

  /** Of several requests with one id, one gets true. */
  claim(call: Call, scope: Scope): Promise<boolean> {
    const claim = this.#stored(call, scope, this.#pending(call));
    return this.parts.store.records.add(this.#key, claim, LIFETIMES.deduplication);
  }

  /** Keeps the claim from falling due while the call waits its turn, which its timeout doesn't count. */
  async during<T>(call: Call, scope: Scope, work: Promise<T>): Promise<T> {
    const renew = () => this.settle(call, scope, this.#pending(call));
    return work.finally(keepRenewing(this.parts.clock, call.skill.execution.timeout / 2 + SECOND, renew));
  }

  /** For a call that never started, whose id may be used again. */
  async giveBack(): Promise<void> {
    await this.parts.store.records.take(this.#key);
  }

  settle(call: Call, scope: Scope, envelope: Envelope): Promise<void> {
    return this.parts.store.records.set(this.#key, this.#stored(call, scope, envelope), LIFETIMES.deduplication);
  }

  #pending(call: Call): Envelope {
    return { ...headerOf(call, this.request.requestId), status: "pending" };
  }

  #stored({ skill }: Call, { secrets }: Scope, envelope: Envelope): StoredReceipt {
    return {
      fingerprint: fingerprintOf(this.request),
      envelope: maskEnvelope(envelope, skill, [...secrets]),
      dueAt: this.parts.clock.now() + skill.execution.timeout + 2 * SECOND,
    };
  }
}

export function fingerprintOf({ skill, params }: Omit<RepeatableRequest, "requestId">): string {
  return digest([skill, params]);
}

export function reused(requestId: string): SkillwayError {
  return new SkillwayError("CONFLICT", `The request_id "${requestId}" was used for another skill or other parameters.`);
}
