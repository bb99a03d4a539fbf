import type { ApprovalCommand } from "../model/approval.ts";
import type { JobId } from "../model/job.ts";

/** An action that reaches beyond the session, and so is carried out only once its turn is certain. */
export type SideEffect =
  | ApprovalCommand
  | { kind: "stop"; job: JobId }
  | { kind: "status" }
  | { kind: "schedules" | "jobs" | "approvals" }
  | { kind: "unschedule"; id: string }
  | { kind: "more" }
  /** The latest result's tables, as CSV. */
  | { kind: "asFile" }
  | { kind: "handoff" }
  /** `word` is a connection's name or, for `connect`, the code that the page showed. */
  | { kind: "connect"; word: string }
  | { kind: "disconnect"; word: string }
  | { kind: "connections" }
  | { kind: "connected"; connection: string }
  | { kind: "link"; code: string | undefined }
  | { kind: "unlink" };
