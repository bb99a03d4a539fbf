import type { JsonObject } from "../base/json.ts";
import { newScope } from "../call/scope.ts";
import type { Action } from "../dialogue/action.ts";
import type { TurnContext } from "../dialogue/context.ts";
import { standingOf } from "../dialogue/disowned.ts";
import { requestsIn } from "../dialogue/requests.ts";
import { respond } from "../dialogue/respond.ts";
import { understand } from "../dialogue/understand.ts";
import { DIRECT_CAPABILITIES } from "../mailbox/direct-line.ts";
import type { Caller } from "../model/caller.ts";
import type { Situation } from "../model/form.ts";
import type { Message } from "../model/message.ts";
import { merge } from "../model/message.ts";
import type { Due } from "../model/schedule.ts";
import type { Session } from "../model/session.ts";
import { emptySession, withResult } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Task } from "../model/task.ts";
import { Catalogue } from "../registry/catalogue.ts";
import { Voice } from "../reply/voice.ts";
import type { Router } from "../router/router.ts";
import { DryContext, idleCalls, openToAll } from "./dry-run-context.ts";

export interface DryRun {
  /** The one skill that the conversation is about, which is pending before its first turn. */
  pending: Skill | undefined;
  turns: { user: string; asked?: string[] | undefined }[];
  situation: Situation;
}

export interface Routed {
  skill: string | null;
  candidates: { skill: string; score: number }[];
  params: JsonObject;
  missing: string[];
  /** The parts of the request that were applied nowhere, as typed. */
  unused: string[];
  /** Chat would first ask whether `skill` was meant. */
  doubt: boolean;
  /** The last message's further requests, in order. `skill` is null for one that would be declined. */
  next: Pick<Routed, "skill" | "params">[];
  /** Present when the call is wanted later: when it is due, or null if chat would have to ask. */
  schedule?: Due | null;
  /** Present when chat would ask which of these was meant. `skill` is then the best of them. */
  clarify?: string[];
}

interface DryState {
  session: Session;
  routed: Routed;
}

const PLATFORM = "cli";
const NOTHING: Routed = { skill: null, candidates: [], params: {}, missing: [], unused: [], doubt: false, next: [] };

/** Takes conversations through chat's own dialogue, as someone who may use every skill, and runs none. */
export class DryRunner {
  readonly #catalogue: Catalogue;

  constructor(
    private readonly router: Router,
    skills: readonly Skill[],
  ) {
    this.#catalogue = Catalogue.of(skills.map(openToAll));
  }

  /** Indexes the skills ahead of the first conversation. */
  prepare(): Promise<void> {
    return this.router.prepare(this.#catalogue.skills);
  }

  async route({ pending, turns, situation }: DryRun): Promise<Routed> {
    const context = this.#contextOf(pending, situation);
    let state: DryState = { session: emptySession(situation.now), routed: NOTHING };
    if (pending)
      state = await apply(context, state, { kind: "start", skill: pending.name, params: {}, problems: [] }, "");

    for (const { user, asked } of turns) {
      const { session, routed } = state;
      const skill = routed.skill === null ? undefined : context.skill(routed.skill);
      const isAsked = skill && (pending || asked);
      const before = isAsked ? { ...session, results: [], tasks: [taskOf(skill, routed, asked ?? [])] } : session;
      const message = standingOf(context, before, messageOfText(user, situation.now));
      const { first, further } = pending
        ? { first: message.text, further: [] }
        : await requestsIn(context, before, message);
      state = await take(context, { session: before, routed }, first);

      const idle = { session: { ...state.session, tasks: [] }, routed: NOTHING };
      const others = await Promise.all(further.map((text) => take(context, idle, text)));
      state.routed.next = others.map(({ routed: { skill, params } }) => ({ skill, params }));
    }
    return state.routed;
  }

  #contextOf(pending: Skill | undefined, { now, timezone, locale }: Situation): TurnContext {
    const permissions = pending ? [pending.name] : ["*"];
    const caller: Caller = {
      ...{ id: `${PLATFORM}:route`, standing: "member", name: undefined, email: undefined, roles: [], claims: {} },
      ...{ permissions, timezone, locale, timezoneAssumed: false },
    };
    return new DryContext({
      scope: newScope({ caller, platform: PLATFORM, catalogue: this.#catalogue, requestId: "" }),
      place: { shared: false, capabilities: DIRECT_CAPABILITIES },
      voice: new Voice(),
      calls: idleCalls(now),
      router: this.router,
      canHandOff: false,
      replies: { open: "members", wording: "model" },
      now,
    });
  }
}

/** Takes one request, and says yes to "Did you mean…?". */
async function take(context: TurnContext, before: DryState, text: string): Promise<DryState> {
  const { action, ranking } = await understand(context, before.session, messageOfText(text, context.situation.now));
  const asked = action.kind === "clarify" ? action.skills : [];
  const answered = await apply(context, before, action, text);
  const { session, routed } = asked[0]
    ? await apply(context, answered, { kind: "choose", skill: asked[0] }, text)
    : answered;
  const { skill, params, missing, unused, schedule } = routed;
  const candidates = (ranking?.candidates ?? []).map((each) => ({
    skill: each.skill.name,
    score: Number(each.score.toFixed(4)),
  }));
  const doubts = { doubt: asked.length > 0, ...(asked.length > 1 && { clarify: asked }) };
  return {
    session,
    routed: {
      skill,
      candidates,
      params,
      missing,
      unused,
      next: [],
      ...doubts,
      ...(schedule !== undefined && { schedule }),
    },
  };
}

/** A call that is ready is taken to have run, with no output. */
async function apply(context: TurnContext, before: DryState, action: Action, text: string): Promise<DryState> {
  const reaction = await respond(context, before.session, action, messageOfText(text, context.situation.now));
  if (reaction.kind !== "reply" && reaction.kind !== "call") return before;
  const { session, call } = reaction;
  if (!call) return { session, routed: { ...before.routed, unused: [] } };
  const awaiting = reaction.kind === "reply" ? session.tasks[0]?.awaiting : undefined;
  const later = reaction.kind === "reply" ? session.tasks[0]?.later : reaction.later;
  const { schedule: _, ...routed } = before.routed;
  const made = { skill: call.skill.name, params: call.params, unused: call.unused ?? [] };
  return {
    session: reaction.kind === "call" ? withResult(session, { ...made, output: null, private: false }) : session,
    routed: {
      ...routed,
      ...(later && { schedule: later.due ?? null }),
      ...made,
      missing: awaiting?.kind === "params" ? awaiting.missing : [],
    },
  };
}

function taskOf({ name, version }: Skill, { params, missing }: Routed, asked: string[]): Task {
  const prompt = { markdown: "", options: [], private: false, nonce: "" };
  return { skill: name, version, params, awaiting: { kind: "params", asked, missing }, prompt };
}

function messageOfText(text: string, now: number): Message {
  const address = { platform: PLATFORM, tenant: "", channel: "", shared: false };
  const sender = { id: `${PLATFORM}:route`, standing: "member" as const };
  return merge("", [{ id: "", address, sender, receivedAt: now, content: { kind: "text", text } }]);
}
