import type { Canary, Trial } from "../model/release.ts";
import type { RouterState, RoutingTrial, Tuning } from "../model/router-state.ts";

/** One side of a canary, since it began. Refusals are left out, and cold starts have no part in the latency. */
export interface SideReport {
  version: string | null;
  calls: number;
  faults: number;
  /** In ms. Null with no calls. */
  p50: number | null;
  p95: number | null;
}

export interface Pausable {
  /** The skill is disabled wherever this trial would run. It goes on when the skill is enabled. */
  paused: boolean;
}

export interface CanaryReport extends Canary, Pausable {
  platform: string;
  canary: SideReport;
  stable: SideReport;
  /** False until both sides have the minimum sample. Until then only the plain rule applies. */
  sampled: boolean;
}

export interface Difference {
  at: number;
  /** The id of the trace that it was found in. */
  trace: string;
  kind: "routing" | "result";
  /** The message, masked as in the trace. */
  text?: string | undefined;
  /** The first few places that differ, such as `output.total`, with each side's value as short, masked text. */
  fields: { path: string; served: string; candidate: string }[];
}

export interface ShadowReport extends Trial, Pausable {
  platform: string;
  /** The version that it is compared with. */
  served: string | null;
  routing: { compared: number; agreed: number };
  /** `faults` are the candidate's. */
  results: { compared: number; agreed: number; faults: number };
  /** Requests that were let go because the shadow was busy. */
  skipped: number;
  /** Newest first. */
  differences: Difference[];
}

/** The routed turns of one side of a trial. In shadow nothing runs, so none is counted as completed or failed. */
export interface RouterSideReport {
  turns: number;
  /** Decided by the LLM. */
  byLlm: number;
  /** The LLM was asked, and gave no usable answer. */
  llmFaults: number;
  declines: number;
  completed: number;
  failed: number;
  tokens: number;
}

export interface RouterReport {
  served: Tuning;
  trial:
    | (RoutingTrial & {
        arms: Record<"served" | "candidate", RouterSideReport>;
        /** These four are a shadow's. */
        compared: number;
        agreed: number;
        skipped: number;
        differences: Difference[];
      })
    | null;
  withdrawal?: NonNullable<RouterState["withdrawal"]>;
}

/** The served version's calls in this hour and the one before. Degraded from 5% faults, failing from 25%. */
export interface Health {
  state: "healthy" | "degraded" | "failing";
  calls: number;
  faults: number;
  /** Skills that it needs and that aren't served. With any it is degraded, or failing if a run must stop at one. */
  unavailable?: string[];
}

export interface Figures {
  /** What was asked for, however many turns it took. Each has one of the next six outcomes. */
  requests: number;
  completed: number;
  failed: number;
  declined: number;
  refused: number;
  cancelled: number;
  /** It still waits for an answer, an approval or its job, or the person left it. */
  unfinished: number;
  /** Requests at which the bot first asked which skill was meant. */
  checked: number;
  /** Requests of which a part was applied nowhere. */
  leftOut: number;
  thumbsUp: number;
  thumbsDown: number;
  /** Turns that the LLM decided. */
  llmCalls: number;
  tokens: number;
  /** In the currency of `llm.prices`. */
  cost: number;
  /** Runs of a skill, those made by other skills included. */
  calls: number;
  /** Calls that ended in a business error. */
  refusals: number;
  refusalsByCode: Record<string, number>;
  /** Only for one playbook: by step, how many runs left it in each status. */
  steps: Record<string, Record<string, number>>;
  faults: number;
  faultsByCode: Record<string, number>;
  timeouts: number;
  /** Of calls, in ms, within 10%. Null with no calls. */
  p50: number | null;
  p95: number | null;
}

export interface Chart {
  total: Figures;
  /** One point for every step, oldest first. `at` is when the step starts. */
  series: (Figures & { at: number })[];
}

export interface StatisticsQuery {
  /** `30d` goes by days (UTC), and the others by hours. */
  range: "24h" | "7d" | "30d";
  skill?: string | undefined;
  /** Only with `skill`, as is `by: "version"`. */
  version?: string | undefined;
  platform?: string | undefined;
  by?: "skill" | "version" | "platform" | undefined;
}

export interface StatisticsReport extends Chart {
  /** In ms. */
  step: number;
  /** With `by`: the 20 busiest, busiest first. */
  groups: (Chart & { key: string })[];
}

/** Requests, or parts of requests, that mean much the same. */
export interface RequestGroup {
  /** The commonest wording. Empty if every one is masked. */
  text: string;
  /** Up to 20, commonest first, each with its latest trace. */
  wordings: { text: string; count: number; trace: string }[];
  count: number;
  callers: number;
  platforms: string[];
  lastAt: number;
  /** The id of its latest trace. */
  trace: string;
}

export interface UncoveredRequest extends RequestGroup {
  nearest: { skill: string; score: number } | null;
  /** The knowledge skills whose documents were searched for it, and had no answer. */
  gapIn: string[];
}

export interface SkillHint extends RequestGroup {
  skill: string;
}

/** Each list has what was most asked first. */
export interface UncoveredReport {
  /** No skill covers them. */
  requests: UncoveredRequest[];
  /** By skill: it covers them, and those who asked may not use it. */
  forbidden: SkillHint[];
  /** By skill and meaning: the parts that it had no parameter for. */
  leftOut: SkillHint[];
  /** By skill: what people had written when they were asked which skill they meant, and picked this one. */
  picked: SkillHint[];
}
