import { paragraphs } from "../base/markdown.ts";
import type { Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import { approvalsOf } from "../job/call-tree.ts";
import { barrierTo, nameOf } from "../model/approval.ts";
import { openPrompt } from "../model/session.ts";
import type { Turn, TurnParts } from "./parts.ts";

/** `!jobs`: the person's jobs that haven't ended, from all of their conversations on this platform. */
export async function listJobs({ jobs }: TurnParts, turn: Turn): Promise<Reply> {
  const { context, message, before } = turn;
  const { sender, address } = message.origin;
  const all = await jobs.openOf(sender.id, address.platform);
  const shown = all.filter(
    (job) => context.canWhisper || (!job.private && job.conversation?.origin.address.channel === address.channel),
  );
  const listed = shown.map((job) => ({ title: job.title, approvals: approvalsOf(job).map(({ id }) => id) }));
  const [last] =
    all.length > 0 || !before.recent.at(-1)?.job
      ? []
      : before.results.filter((each) => context.canWhisper || !each.private);
  const ended =
    last && context.say("jobEnded", { title: context.skill(last.skill)?.title ?? last.skill, error: last.error });
  return listing(turn, paragraphs(context.say("jobs", { jobs: listed, hidden: all.length - shown.length }), ended));
}

/** `!approvals`: the open requests that the person may decide, and their own. */
export async function listApprovals({ approvals }: TurnParts, turn: Turn): Promise<Reply> {
  const { context } = turn;
  // They are other people's requests, and were sent to this person alone or to one channel.
  if (!context.canWhisper) return listing(turn, context.say("askDirectly"));
  const pending = await approvals.pending();
  const behind = (barrier: string | undefined) =>
    pending
      .filter((approval) => barrierTo(context.caller, approval) === barrier)
      .map(({ id, title, requester }) => ({ id, title, requester: nameOf(requester) }));
  const own = behind("ownRequest");
  return listing(turn, context.say("approvals", { theirs: behind(undefined), own }), true);
}

function listing({ context, before }: Turn, markdown: string, quotesOthers = false): Reply {
  const session = quotesOthers ? { ...before, hasQuoted: true } : before;
  return reply(session, "answered", markdown, { private: context.canWhisper, prompt: openPrompt(before) });
}
