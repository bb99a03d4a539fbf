/** The part of `ctx` that the bundled skills use. docs/skills.md describes all of it. */
export interface Context {
  caller: { id: string; name?: string; timezone: string };
  requestId: string;
  approval: { by: { id: string; name?: string } } | null;
  notify(to: string, text: string): Promise<void>;
  state: {
    get<Value>(key: string): Promise<Value | null>;
    set(key: string, value: unknown): Promise<void>;
  };
}

/** A business error: the manifest's `errors` has the words for its code. */
export function refusal(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
