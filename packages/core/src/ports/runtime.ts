import type { Json, JsonObject } from "../base/json.ts";
import type { Grant } from "../model/approval.ts";
import type { Caller } from "../model/caller.ts";
import type { StoredFile, Upload } from "../model/file.ts";
import type { Bundle } from "../model/skill/bundle.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Library } from "./library.ts";
import type { LanguageModel } from "./models.ts";

/** What a handler reaches through `ctx`. A rejection is thrown in the handler, with its `code` and message. */
export interface SkillServices {
  /** Who agreed to this call, if anyone had to. */
  approval?: Grant | undefined;
  log(text: string): void;
  progress(text: string): void;
  notify(to: string, text: string): Promise<void>;
  /** `asInteger` converts the long integers that the called skill's `output` declares, which are otherwise text. */
  call(skill: string, params: JsonObject, asInteger?: (digits: string) => unknown): Promise<Json>;
  /** The bytes of one of the caller's files, for the runtime to hand over. */
  readFile(id: string): Promise<Uint8Array>;
  /** Hands a file back to the caller, if the call succeeds. */
  attach(upload: Upload): Promise<StoredFile>;
  state: SkillState;
}

/** A key that isn't set is null. */
export interface SkillState {
  /** In a write, other calls then wait for the key until this one ends. */
  get(key: string): Promise<Json>;
  /** Neither waits for the key nor keeps others from it. */
  peek(key: string): Promise<Json>;
  set(key: string, value: Json): Promise<void>;
  delete(key: string): Promise<void>;
  /** Atomic, and gives the new value. The runtime settles `change` by the end of the attempt. */
  update(key: string, change: (value: Json) => Promise<Json>): Promise<Json>;
}

/** What a runtime needs that hands a call to a model. */
export interface Briefing {
  /** This skill's earlier calls in the conversation, the oldest first. */
  earlier: { params: JsonObject; output: Json }[];
  /** The skills that it depends on, and that this caller may use through `services.call`. */
  dependencies: Skill[];
  /** Takes out what no model may be shown. */
  mask(value: Json): Json;
  /** The model, held to this caller's daily tokens. */
  meter(model: LanguageModel): LanguageModel;
}

export interface Invocation {
  skill: Skill;
  /** Fetches the skill's code, for a runtime that doesn't have it yet. */
  bundle(): Promise<Bundle>;
  briefing(): Briefing;
  /** The documents of a knowledge skill. */
  library(): Promise<Library>;
  /** A skill with no `check` handler answers it with null. A `check` counts as a read, whatever the skill's effect. */
  handler: "run" | "check";
  params: JsonObject;
  /** Fetch the page that an earlier call with the same parameters linked to. */
  link?: string | undefined;
  requestId: string;
  caller: Omit<Caller, "standing" | "timezoneAssumed">;
  /** The variables that the manifest declares, with their values. */
  env: Record<string, string>;
  /** A token for each connection that the manifest declares. It is for this call alone. */
  connections: Record<string, { token: string }>;
  services: SkillServices;
  /** The version is a canary or a shadow, so what it does wrong must reach no other. */
  onTrial: boolean;
  /** Aborted when the time is up. The runtime then kills the work, and answers `TIMEOUT` as soon as it has. */
  signal: AbortSignal;
  /**
   * Stops the call's timeout while the handler waits for the server, until the returned function is called.
   * `lostMs` gives back time that has already gone through no fault of the handler's.
   */
  pause(lostMs?: number): () => void;
}

export type FaultCode =
  | "TIMEOUT"
  | "CRASHED"
  | "OUT_OF_MEMORY"
  | "OUTPUT_TOO_LARGE"
  | "INVALID_OUTPUT"
  /** The handler never ran: its interpreter is missing, its code doesn't load, or no process came free in time. */
  | "NOT_STARTED";

export type Attempt = (
  | { kind: "returned"; value: Json; link?: Invocation["link"] }
  /** `retryable`: a network error, or one that the skill marked so. */
  | { kind: "threw"; code: string | undefined; message: string; retryable: boolean }
  /** `blameless`: the cause lies with the server, such as a pool that stayed full, and not with the version. */
  /** `unauthorized`: a write's credentials were turned away, so it wasn't made. Any other call throws `HTTP_401`. */
  | { kind: "faulted"; code: FaultCode; message: string; blameless?: boolean; unauthorized?: boolean }
) & {
  /** The attempt had to wait for a process to start, so its duration says little about the skill. */
  cold: boolean;
};

export interface Runtime {
  /** Whether this runtime serves a manifest's `execution.runtime`, such as `node` or `python3.11`. */
  serves(name: string): boolean;
  /** One attempt. Whatever the skill does, this resolves. Retries are the executor's business. */
  invoke(invocation: Invocation): Promise<Attempt>;
  close(): Promise<void>;
}
