import { randomId } from "../base/json.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Preparation } from "../call/preparation.ts";
import type { Call } from "../model/call.ts";
import type { Envelope } from "../model/envelope.ts";
import type { StoredFile } from "../model/file.ts";
import type { JobId } from "../model/job.ts";
import type { Button } from "../model/outgoing.ts";
import type { Exchange, Session } from "../model/session.ts";
import type { Prompt } from "../model/task.ts";
import type { Later } from "../model/timing.ts";
import type { Trace } from "../model/trace.ts";
import type { Transcript } from "../model/transcript.ts";
import type { TurnContext } from "./context.ts";
import type { SideEffect } from "./side-effect.ts";

export interface Reply {
  kind: "reply";
  session: Session;
  outcome: Trace["outcome"];
  /** What is said ahead of the question. */
  markdown: string;
  prompt?: Prompt | undefined;
  /** Beside the privacy of the call and of the question. */
  private?: boolean | undefined;
  /** The call that the turn is about, however far it got. */
  call?: Call | undefined;
  /** What a query over rows has left out of the message, in place of the call's. */
  unused?: string[] | undefined;
  /** For a program: every call of the turn that ended, or that became a job. */
  envelopes?: Envelope[] | undefined;
  /** The job that the reply is about, which a plain "cancel" then means. */
  job?: JobId | undefined;
  /** The same for a schedule that it announces. */
  scheduled?: Exchange["scheduled"];
  /** The words hold a sensitive value that the turn's own calls didn't give. */
  sensitive?: boolean | undefined;
  /** The model wrote it, or some of it. */
  worded?: boolean | undefined;
  /** It is the rest of an earlier reply. */
  continues?: boolean | undefined;
  /** Handed over beside what the calls attached. */
  files?: StoredFile[] | undefined;
  /** In place of the question's. */
  buttons?: Button[] | undefined;
}

/** A call that needs no more of its caller. The session no longer holds it, so a confirmation is spent with it. */
export interface CallToRun {
  kind: "call";
  session: Session;
  call: Call;
  prepared: Extract<Preparation, { kind: "ready" | "needsApproval" }>;
  /** It is to be stored for then, and not run. */
  later?: Later | undefined;
  /** The model's work that was waiting for this call. */
  transcript?: Transcript | undefined;
}

/** A call that has ended in its turn, or has become a job. */
export interface MadeCall extends Pick<Reply, "outcome" | "markdown" | "job" | "sensitive"> {
  call: Call;
  envelope: Envelope;
  /** Gives a session that knows of it. */
  keepIn(session: Session): Session;
}

/** What a message leads to. Working it out changes nothing, so it can be dropped when another fragment arrives. */
export type Reaction = Reply | CallToRun | SideEffect;

export function reply(session: Session, outcome: Trace["outcome"], markdown: string, rest: Partial<Reply> = {}): Reply {
  return { kind: "reply", session, outcome, markdown, ...rest };
}

/** After an interruption, puts the question of the call that was interrupted again. */
export function returnToTask(context: TurnContext, done: Reply): Reply {
  const [task, ...older] = done.session.tasks.filter((each) => context.skillOf(each));
  if (!task) return { ...done, session: { ...done.session, tasks: [] } };
  const prompt = { ...task.prompt, nonce: randomId() };
  return {
    ...done,
    session: { ...done.session, tasks: [{ ...task, prompt }, ...older] },
    markdown: paragraphs(done.markdown, context.say("resume", { title: context.skillOf(task)?.title })),
    prompt,
  };
}
