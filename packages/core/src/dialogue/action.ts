import type { Command } from "../model/command.ts";
import type { Filled } from "../model/fragment.ts";
import type { OpenJob } from "../model/session.ts";
import type { Answer, Provenance } from "../model/task.ts";
import type { Timed } from "../model/timing.ts";
import type { SideEffect } from "./side-effect.ts";

/** What a person can bring about: a decider's commands, and those that no model may give. */
export type Action =
  | (Command & Provenance & { timed?: Timed | undefined })
  | Answer
  | Filled
  | SideEffect
  | { kind: "nextPage" }
  | { kind: "askToStop"; job: OpenJob }
  | { kind: "help"; commands: boolean }
  | { kind: "reset" }
  /** Files and nothing else, with no call to take them. */
  | { kind: "files" }
  | { kind: "remark"; phrase: "welcome" | "noted" | "unclearYes" | "allStruck" | "staleButton" | "foreignButton" }
  | { kind: "forbiddenButton"; label: string }
  | { kind: "malformed"; at: string };
