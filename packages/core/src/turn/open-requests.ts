import type { Action } from "../dialogue/action.ts";
import type { CallToRun, Reply } from "../dialogue/reaction.ts";
import type { JobId } from "../model/job.ts";
import type { Session } from "../model/session.ts";
import { openPrompt } from "../model/session.ts";
import type { Trace } from "../model/trace.ts";
import type { Turn } from "./parts.ts";

/*
 * Ties the turns of one request together, so that it is counted once. Between turns a request waits in one place
 * of its session: the question of which skill was meant, a pending call, or a job.
 */

const CHOICE = "choice";
const taskPlace = (skill: string) => `task ${skill}`;
const jobPlace = (id: JobId) => `job ${id}`;

/** What begins a request, unless it answers a question. */
const ASKING: Action["kind"][] = ["start", "clarify", "answer", "show", "query", "nextPage", "forbiddenButton"];

type RequestPart = Pick<Trace, "request" | "continues" | "choice">;

/** Which request a turn is about, and how it leaves it. */
export function requestOfTurn(turn: Turn, reaction: Reply | CallToRun, hasUnused: boolean): RequestPart {
  const { before, message, understanding } = turn;
  const { action } = understanding;
  const { kind } = action;
  const from = placeTakenUp(turn, reaction);
  // What is declined while a question stays open is mostly an answer that wasn't understood.
  const isDeclined = action.kind === "decline" && (!openPrompt(reaction.session) || Boolean(action.gapIn?.length));
  const begins = ASKING.includes(kind) || isDeclined;
  if (!from && !begins && !reaction.call) return { request: null };

  const continues = from === undefined ? undefined : before.requests?.[from];
  const request = {
    id: continues?.id ?? message.turn,
    open: placeLeftIn(reaction) !== undefined || undefined,
    checked: continues?.checked || kind === "clarify" || undefined,
    leftOut: continues?.leftOut || hasUnused || undefined,
  };
  const choice = from !== CHOICE ? undefined : reaction.call ? "picked" : kind === "cancel" ? "none" : undefined;
  return { request, continues, choice };
}

/** A job's end is that of the request which began it. */
export function requestOfJob(before: Session, id: JobId): RequestPart {
  const continues = before.requests?.[jobPlace(id)];
  if (!continues) return {};
  return { request: { id: continues.id, checked: continues.checked, leftOut: continues.leftOut }, continues };
}

/** The session with the turn's request noted if it is still open, and without those that wait nowhere any more. */
export function withOpenRequests(session: Session, done: Reply, { request, at, skill, version }: Trace): Session {
  const place = placeLeftIn(done);
  const all = { ...session.requests, ...(place && request && { [place]: { ...request, at, skill, version } }) };
  const waiting = Object.entries(all).filter(([each]) => placesIn(session).includes(each));
  return { ...session, requests: waiting.length > 0 ? Object.fromEntries(waiting) : undefined };
}

function placeTakenUp({ before, understanding: { action } }: Turn, reaction: Reply | CallToRun): string | undefined {
  const skill = reaction.call?.skill.name;
  // Asking once more, in other words, also says which skill was meant.
  if (action.kind === "start") return skill && before.choice?.skills.includes(skill) ? CHOICE : undefined;
  if (action.kind === "choose") return CHOICE;
  if (ASKING.includes(action.kind) || action.kind === "reset") return undefined;
  const left = placesIn(reaction.session);
  const ended = placesIn(before).filter((place) => !left.includes(place));
  // A question about which skill was meant also goes when the person moves on.
  const own = ended.find((place) => place !== CHOICE || action.kind === "cancel");
  return own ?? (skill && placesIn(before).find((place) => place === taskPlace(skill)));
}

function placeLeftIn(reaction: Reply | CallToRun): string | undefined {
  if (reaction.kind === "call") return undefined;
  const { session, outcome, call, prompt, job } = reaction;
  if (outcome === "asked" && prompt && prompt === session.choice?.prompt) return CHOICE;
  if (!call) return undefined;
  if (outcome === "asked") return taskPlace(call.skill.name);
  return job && session.jobs?.some(({ id }) => id === job) ? jobPlace(job) : undefined;
}

function placesIn({ choice, tasks, jobs = [] }: Session): string[] {
  return [
    ...(choice ? [CHOICE] : []),
    ...tasks.map(({ skill }) => taskPlace(skill)),
    ...jobs.map(({ id }) => jobPlace(id)),
  ];
}
