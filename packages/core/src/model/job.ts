import type { Json, JsonObject } from "../base/json.ts";
import { digest } from "../base/json.ts";
import type { Approval, ApprovalTerms, Barrier, Grant, Person } from "./approval.ts";
import type { Call } from "./call.ts";
import type { Account } from "./caller.ts";
import type { Execution, Failure } from "./envelope.ts";
import type { StoredFile } from "./file.ts";
import type { Origin } from "./fragment.ts";
import type { Platform } from "./platform.ts";
import type { SessionId } from "./session-id.ts";
import type { TracedCall } from "./trace.ts";

/** `queue:person:request`. */
export type JobId = SessionId;

export type CallStatus =
  | { state: "queued" }
  | { state: "waiting"; approval: Approval }
  /** Until `heldUntil`, it is in the hands of the process whose turn began it. */
  | { state: "running"; write: boolean; idempotent?: boolean; heldUntil?: number }
  | { state: "done"; output: Json }
  | ({ state: "failed"; refusal?: { by: string; reason: string | undefined } } & Failure)
  /** The job was stopped before this call could have any effect. */
  | { state: "dropped" };

/** A call as a job keeps it. */
export interface JobCall {
  params: JsonObject;
  status: CallStatus;
  /** In a `foreach`: the element, and a name for it that is fit to show. */
  item?: { value: Json; label: string };
  grant?: Grant | undefined;
  /** What the skill's `check` said on the card, which the grant is bound to. */
  approvedSummary?: string | undefined;
  /** A yes has lapsed once. The next isn't bound to the summary, which may never settle. */
  askedAgain?: boolean;
  /** Nobody has seen these values, so they are repaired and validated as a step's are. */
  unreviewed?: boolean | undefined;
  /** What `check` said when its caller confirmed it for later. It doesn't run if `check` then says otherwise. */
  confirmedSummary?: string | undefined;
  /** The keys of the first messages that it sent with `ctx.notify`, to tell later whether they arrived. */
  notices?: string[];
  /** How often a worker died while running it. */
  interruptions?: number;
  /** Once a step's call of another playbook has begun. */
  playbook?: PlaybookState;
}

/** A skill at the version that was fixed when its playbook began. No version, if none was served. */
export interface Target {
  skill: string;
  version: string | undefined;
  title: string;
}

export interface JobStep extends Target {
  id: string;
  needs: string[];
  /** Absent until the steps that it needs have ended. */
  calls?: JobCall[] | "skipped";
}

/** How far a playbook has got. For any other skill there are no steps. */
export interface PlaybookState {
  steps: JobStep[];
  /** The ms of work so far. Time spent waiting for a person, or with no server, isn't among them. */
  spent: number;
  /** Why no more calls are started. */
  stop?: Failure | undefined;
}

/** One call, with all the steps below it. */
export interface Run extends Target, PlaybookState {
  /** The request ids of its steps are made from this. */
  id: string;
  version: string;
  requestId: string;
  private: boolean;
  requester: Person;
  /** The call that was asked for. A playbook's steps run while this one is `running`. */
  call: JobCall;
  /** The first calls that were made, masked. */
  traced: TracedCall[];
  /** What its calls have attached. */
  files?: StoredFile[] | undefined;
  /** The sensitive values that its calls have taken or given, until it ends. */
  secrets?: string[] | undefined;
  /** By its caller. `stop` may hold an earlier cause, or a skill's own error of the same code. */
  cancelled?: boolean | undefined;
}

/** Where the cards of an open request for approval went. */
export interface Announcement {
  approval: Approval;
  cards: { to: string; message: string }[];
  barred?: Barred[] | undefined;
}

/** Someone whom `check` named, and who got no card since they couldn't have decided it. */
export interface Barred {
  email: string;
  barrier: Barrier;
}

/** A run that outlives its turn or request: it waits for a person, goes on in the background, or has steps. */
export interface Job extends Run {
  /** Of the skill and parameters as a program gave them, which a repeat must match. */
  fingerprint?: string | undefined;
  /** Identified anew for every call, so that a permission which was taken away stops the job. */
  account: Account;
  /** Whose pins apply. */
  platform: Platform;
  /** Where it was asked for. A program has none, and polls. */
  conversation?:
    | ({ session: SessionId; origin: Origin; language: string; wantsFile?: boolean | undefined } & Pick<
        Call,
        "rows" | "pressed"
      >)
    | undefined;
  /** The trigger that set it off, and where its reply is posted. */
  trigger?: { name: string; to: string | undefined } | undefined;
  /** The person's schedule that set it off. */
  schedule?: { id: string; repeats: boolean } | undefined;
  startedAt: number;
  /** For a change: the line in which it waits for its caller's earlier ones. */
  line?: string | undefined;
  announcements?: Announcement[] | undefined;
  /** Its requests that are no longer open. Those who could have decided one may learn who did. */
  closedApprovals?: ApprovalTerms[] | undefined;
  /** Nothing can go on until someone decides. */
  waiting: boolean;
  end?: (Execution & { at: number }) | undefined;
  /** What those who follow the job were last told of. `ENDED` closes it. */
  told?: string | undefined;
}

/** A job as the store holds it. */
export interface JobRecord {
  job: Job;
}

export const ENDED = "ended";

/** Jobs have a queue beside their platform's, so that long ones never keep its conversations waiting. */
export function queueOf(platform: Platform): string {
  return `${platform}_jobs`;
}

export function jobId(platform: Platform, caller: string, requestId: string): JobId {
  return `${queueOf(platform)}:${digest(caller)}:${digest(requestId)}`;
}

/** Names the turn in which a conversation hears how a job ended. */
export function closingTurn(requestId: string): string {
  return digest([requestId, ENDED]);
}

/** What others leave for whoever works on a job, and the feed that says when to look. */
export const jobKeys = {
  feed: (id: JobId) => `job:${id}`,
  /** The feed that lists the recent jobs of one skill, or of all. */
  runs: (skill = "") => `runs:${skill}`,
  cancel: (id: JobId) => `job-cancel:${id}`,
  ruling: (approval: string) => `ruling:${approval.toUpperCase()}`,
  handover: (id: JobId) => `job-handover:${id}`,
  /** A later `heldUntil`, from the process that is still at the call. */
  held: (id: JobId) => `job-held:${id}`,
  /** Its caller was told that it never started. */
  givenBack: (id: JobId) => `job-given-back:${id}`,
  output: (id: JobId) => `job-handover:${id}:output`,
};

/** How a call ended that its turn began and a job took over. */
export interface Handover {
  execution: Execution;
  traced: TracedCall[];
  secrets?: string[];
}
