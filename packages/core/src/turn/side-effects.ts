import { paragraphs } from "../base/markdown.ts";
import type { Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import type { SideEffect } from "../dialogue/side-effect.ts";
import { isChanging } from "../job/call-status.ts";
import { allCalls } from "../job/call-tree.ts";
import { sayStatus } from "../job/say-job.ts";
import type { JobId } from "../model/job.ts";
import { openPrompt } from "../model/session.ts";
import { manageConnections } from "./connecting.ts";
import { decide } from "./deciding.ts";
import { handOff, handoffTurnOf } from "./handoff.ts";
import { relink } from "./linking.ts";
import { sayRest } from "./long-reply.ts";
import { listApprovals, listJobs } from "./open-work.ts";
import type { Turn, TurnParts } from "./parts.ts";
import { listSchedules, unschedule } from "./schedules.ts";
import { sayAsFile } from "./table-files.ts";

export async function carryOut(
  parts: TurnParts,
  turn: Turn,
  effect: Exclude<SideEffect, { kind: "connect" | "connected" }>,
): Promise<Reply> {
  const { context, message, before: session } = turn;
  switch (effect.kind) {
    case "decide":
      return decide(parts, turn, effect);
    case "handoff":
      return reply(
        { ...session, failures: 0 },
        "answered",
        await handOff(parts, handoffTurnOf(turn), session, "asked"),
      );
    case "stop":
      return stop(parts, turn, effect.job);
    case "status":
      return status(parts, turn);
    case "asFile":
      return sayAsFile(parts, turn);
    case "schedules":
      return listSchedules(parts, turn);
    case "unschedule":
      return unschedule(parts, turn, effect.id);
    case "jobs":
      return listJobs(parts, turn);
    case "approvals":
      return listApprovals(parts, turn);
    case "more":
      return sayRest(parts, turn);
    case "connections":
    case "disconnect":
      return reply(session, "answered", await manageConnections(parts, turn, effect), { private: context.canWhisper });
    case "link":
    case "unlink": {
      const { sender: account, address } = message.origin;
      const answer = await relink(parts.directory, context, { account, address }, effect);
      return reply(session, "answered", answer, { private: true });
    }
  }
}

/** Says where each of the conversation's jobs stands or, with none open, how the last one ended. */
async function status({ jobs }: TurnParts, { context, before: session }: Turn): Promise<Reply> {
  const open = (await Promise.all((session.jobs ?? []).map(({ id }) => jobs.load(id)))).flatMap((job) => job ?? []);
  const ended = open.length > 0 ? [] : session.results.slice(0, 1);
  const markdown = paragraphs(
    ...open.map((job) => sayStatus(context.voice, job)),
    ...ended.map(({ skill, error }) => context.say("jobEnded", { title: context.skill(skill)?.title ?? skill, error })),
  );
  const rest = {
    private: [...open, ...ended].some((each) => each.private),
    job: open[0]?.id ?? session.recent.at(-1)?.job,
  };
  return reply(session, "answered", markdown, { ...rest, prompt: openPrompt(session) });
}

/** How the job ends is told as for any other, since it may be too late to stop it. */
async function stop({ jobs }: TurnParts, { context, before: session }: Turn, id: JobId): Promise<Reply> {
  const job = session.jobs?.find((each) => each.id === id);
  if (!job) return reply(session, "answered", context.say("nothingToCancel"));
  await jobs.cancel(id);
  const all = session.jobs?.map((each) => (each === job ? { ...each, stopping: true } : each));
  const latest = await jobs.load(id);
  const markdown = context.say("stopping", { ...job, isChanging: latest && allCalls(latest).some(isChanging) });
  return reply({ ...session, jobs: all }, "answered", markdown, { private: job.private });
}
