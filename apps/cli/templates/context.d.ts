/** What a handler is given beside its parameters. */
export interface Context {
  caller: {
    /** Such as `slack:T1:U1` or `api:42`. */
    id: string;
    name?: string;
    email?: string;
    roles: string[];
    permissions: string[];
    claims: Record<string, unknown>;
    locale?: string;
    timezone: string;
  };
  /** The same over retries, so it serves as an idempotency key. */
  requestId: string;
  /** Who agreed, if the call needed an approval. */
  approval: { id: string; by: { id: string; name?: string; email?: string }; at: string } | null;
  /** A token for each of the manifest's `connections`. It is this caller's, so keep it in no variable that outlives the call. */
  connections: Record<string, { token: string }>;
  /** Fires when the time is up, or the call is cancelled. */
  signal: AbortSignal;
  /** JSON values that the skill's versions share. */
  state: {
    /** In a write, other calls then wait for the key until this one ends, so a get and a later set are as one. */
    get<Value>(key: string): Promise<Value | null>;
    /** Neither waits for the key nor keeps others from it. */
    peek<Value>(key: string): Promise<Value | null>;
    /** Atomic. It stores what `change` returns, and gives it. */
    update<Value>(key: string, change: (value: Value | null) => Value | Promise<Value>): Promise<Value>;
    set(key: string, value: unknown): Promise<void>;
    delete(key: string): Promise<void>;
  };
  log(text: string): void;
  progress(text: string): void;
  /** Not from a `read` skill. `to` is `email:a@example.com`, `slack:channel:C1` or a caller id. */
  notify(to: string, text: string): Promise<void>;
  /** Hands a file of up to 20 MB back to the caller. Without `type`, the name's ending decides. */
  attach(file: {
    name: string;
    type?: string;
    data: string | Uint8Array;
  }): Promise<{ id: string; name: string; type: string; size: number }>;
  /** Only to a skill that `depends` names, and of no stronger effect. */
  call<Result = unknown>(skill: string, params?: object): Promise<Result>;
}
