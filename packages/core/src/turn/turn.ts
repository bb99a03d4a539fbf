import { LRUCache } from "lru-cache";
import { conclude } from "../dialogue/advance.ts";
import { resume, type Session, type StartedCall } from "../dialogue/session.ts";
import type { ReadyCall } from "../dialogue/step.ts";
import { messageOf, SkillwayError } from "../errors.ts";
import { type Batch, nextBatch, standsAlone } from "../inbox/batch.ts";
import { compose } from "../inbox/compose.ts";
import { Indicator } from "../inbox/indicator.ts";
import { isTooLong, type Message, merge, turnOf } from "../inbox/message.ts";
import type { Outgoing, TurnReport } from "../inbox/outgoing.ts";
import type { SessionId } from "../inbox/session-id.ts";
import { thumbsFor } from "../inbox/thumbs.ts";
import { LIMITS, MINUTE } from "../limits.ts";
import type { SessionState } from "../ports/store.ts";
import { voiceFor } from "../reply/voice.ts";
import { withoutText } from "../trace/mask.ts";
import type { Trace } from "../trace/trace.ts";
import { isPremature, type Plan, planTurn, type TurnParts } from "./plan.ts";
import { type Ending, endingOf, pendingOf, plainTrace, traceOf } from "./record.ts";

export type TurnResult =
  | { kind: "committed"; outgoing: Outgoing[] }
  | { kind: "waiting"; until: number }
  /** Another fragment joined, or another worker committed first. The session must be loaded again. */
  | { kind: "outdated" };

/** Where in a session a commit goes. */
interface Position {
  id: SessionId;
  revision: number;
  consumed: number;
  origin: Message["origin"];
}

/** Takes the turns of one platform's sessions. */
export class Turns {
  /** By turn, so that one which waits for more fragments is neither counted nor decided twice. */
  readonly #underWay = new LRUCache<string, { plan?: Plan }>({ max: 10_000 });

  constructor(private readonly parts: TurnParts) {}

  async take(id: SessionId, state: SessionState, batch: Batch): Promise<TurnResult> {
    const { clock, logger } = this.parts;
    const message = merge(id, batch.fragments);
    const session = resume(state.session, clock.now());
    const position = { id, revision: state.revision, consumed: message.fragments, origin: message.origin };
    const indicator = new Indicator(this.parts.adapter, message, this.parts);
    try {
      return await this.#take(position, session, message, batch, indicator);
    } catch (error) {
      // A store that is away loses nothing: the fragments stay in the inbox. Any other fault would only recur.
      if (error instanceof SkillwayError && error.code === "UNAVAILABLE") throw error;
      logger.error({ turn: message.turn, err: error }, "A turn broke down");
      const trace = {
        ...plainTrace(message, "none", "failed", clock.now()),
        error: { code: "INTERNAL", message: messageOf(error) },
      };
      return await this.#commit(position, plainEnding(session, this.#voice(session, message).say("broken"), trace));
    } finally {
      await indicator.stop();
    }
  }

  /** The way of a message, from the inbox to the outbox. */
  async #take(
    position: Position,
    session: Session,
    message: Message,
    batch: Batch,
    indicator: Indicator,
  ): Promise<TurnResult> {
    const { clock } = this.parts;
    const refusal = await this.#admit(session, message);
    if (refusal) return this.#commit(position, refusal);

    if (!message.overheard) indicator.start();
    const plan = await this.#plan(session, message);
    if (isPremature(plan) && clock.now() < batch.quietAt) return { kind: "waiting", until: batch.quietAt };
    if (await this.#wasJoined(position.id, batch)) return { kind: "outdated" };

    const { step } = plan;
    if (!step) return this.#commit(position, { session, answer: undefined, trace: undefined });
    if (step.kind === "reply") return this.#commit(position, endingOf(plan, step, clock.now()));

    const { skill, params } = step.subject;
    const after = skill.effect === "write" ? await this.#freeze(position, plan, step) : position;
    if (!after) return { kind: "outdated" };
    indicator.start();
    const progress = (text: string) => !(skill.private && message.origin.address.shared) && indicator.report(text);
    const execution = await this.parts.executor.run(skill, params, { ...plan.scene.scope, progress });
    return this.#commit(
      after,
      endingOf(plan, conclude(plan.scene, step.session, step.subject, execution), clock.now()),
    );
  }

  /** Tells the person of a write that was started by a worker that is gone. It is never run again (G3). */
  recover(id: SessionId, revision: number, session: Session, started: StartedCall): Promise<TurnResult> {
    const { requestId, skill, version, title, params, message, trace } = started;
    const error = { code: "OUTCOME_UNKNOWN", message: "The server stopped while this call was running." };
    const envelope = { request_id: requestId, skill, version, params, duration_ms: 0, status: "error" as const, error };
    const answer = {
      markdown: this.#voice(session, { origin: message, text: "" }).say("outcomeUnknown", { title, code: error.code }),
      buttons: [],
      private: started.private,
      report: { calls: [envelope], pending: pendingOf(session), tokens: trace.tokens },
    };
    const ending = { session: { ...session, started: undefined }, answer, trace: { ...trace, error } };
    return this.#commit({ id, revision, consumed: 0, origin: message }, ending);
  }

  /** Refuses a message that is past a limit. */
  async #admit(session: Session, message: Message): Promise<Ending | undefined> {
    const { store, settings, clock } = this.parts;
    const voice = this.#voice(session, message);
    const refuse = (refused: NonNullable<TurnReport["refused"]>, markdown: string) => {
      const ending = plainEnding(
        session,
        markdown,
        plainTrace(message, refused.toLowerCase(), "refused", clock.now()),
        refused,
      );
      return message.overheard ? { ...ending, answer: undefined } : ending;
    };
    if (isTooLong(message.text)) return refuse("TOO_LARGE", voice.say("tooLong", { limit: LIMITS.messageCharacters }));
    if (this.#underWay.has(message.turn)) return undefined;
    const limit = settings.limits.turnsPerMinute;
    const turns = await store.records.count(`turns:${message.origin.sender.id}`, MINUTE);
    if (turns > limit) return refuse("RATE_LIMITED", voice.say("tooFast", { limit }));
    this.#underWay.set(message.turn, {});
    return undefined;
  }

  /** For when the turn has no scene. */
  #voice({ language }: Session, { text, origin }: Pick<Message, "text" | "origin">) {
    return voiceFor(this.parts.settings, { text, earlier: language, locale: origin.sender.locale });
  }

  async #plan(session: Session, message: Message): Promise<Plan> {
    const earlier = this.#underWay.get(message.turn)?.plan;
    if (earlier?.message.fragments === message.fragments) return earlier;
    const plan = await planTurn(this.parts, session, message);
    if (isPremature(plan)) this.#underWay.set(message.turn, { plan });
    return plan;
  }

  async #wasJoined(id: SessionId, { fragments }: Batch): Promise<boolean> {
    if (standsAlone(fragments[0])) return false;
    const { inbox } = await this.parts.store.sessions.load(id);
    return nextBatch(inbox, this.parts.settings.merge)?.fragments.length !== fragments.length;
  }

  /** Consumes the fragments, spends the confirmation and notes the call, at once. Only the winner may run it (G3). */
  async #freeze(position: Position, plan: Plan, call: ReadyCall): Promise<Position | undefined> {
    const { id, revision, consumed, origin } = position;
    const { skill, params } = call.subject;
    const now = this.parts.clock.now();
    const started = {
      requestId: plan.message.turn,
      skill: skill.name,
      version: skill.version,
      title: skill.title,
      params,
      private: skill.private,
      message: origin,
      trace: traceOf(plan, call, now),
    };
    const session = { ...call.session, started, language: plan.scene.voice.language, updatedAt: now };
    const won = await this.parts.store.sessions.commit(id, { revision, consumed, session, outgoing: [] });
    return won ? { ...position, revision: revision + 1, consumed: 0 } : undefined;
  }

  /** Session, consumed fragments, outbox and trace, in one transaction. */
  async #commit({ id, revision, consumed, origin }: Position, ending: Ending): Promise<TurnResult> {
    const { adapter, store, monitor, settings, clock } = this.parts;
    const { session, answer, trace, evidence } = ending;
    const turn = turnOf(id, origin.id);
    const { address, sender, immediate } = origin;
    const header = { id: turn, turn, address, to: sender.id, createdAt: clock.now() };
    const thumbs = settings.replies.thumbs && !immediate && trace ? thumbsFor(trace) : [];
    const buttons = answer?.buttons.length ? answer.buttons : thumbs;
    const report = immediate ? answer?.report : undefined;
    const outgoing = answer ? compose(adapter, { ...header, ...answer, buttons, report }) : [];
    const traced = trace && { trace: settings.traces.text ? trace : withoutText(trace) };
    const committed = await store.sessions.commit(id, { revision, consumed, session, outgoing, ...traced });
    this.#underWay.delete(turn);
    if (committed && trace) monitor.observe(trace, evidence);
    return committed ? { kind: "committed", outgoing } : { kind: "outdated" };
  }
}

function plainEnding(session: Session, markdown: string, trace: Trace, refused?: TurnReport["refused"]): Ending {
  const report = { calls: [], pending: pendingOf(session), tokens: 0, ...(refused && { refused }) };
  return { session, trace, answer: { markdown, buttons: [], private: false, report } };
}
