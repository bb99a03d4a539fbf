/** The Bot Connector's answer to a call that it didn't carry out. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly status: number,
    reason: string,
    /** The wait in ms that came with it, if any. */
    readonly retryAfter: number | undefined,
  ) {
    super(`Teams answered ${status}: ${reason}`);
  }
}

/** 401 is among them because a token or a secret can be renewed while the message waits. */
const PASSING_TROUBLE = [401, 408, 409, 412, 429];

/** Whether the same call would be refused again. */
export function isFinal(error: unknown): error is Refusal {
  return error instanceof Refusal && error.status < 500 && !PASSING_TROUBLE.includes(error.status);
}

/** Undefined in place of a final refusal. */
export async function unlessRefused<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isFinal(error)) return undefined;
    throw error;
  }
}

/** False in place of a final refusal. */
export async function succeeds(call: Promise<unknown>): Promise<boolean> {
  return (await unlessRefused(call.then(() => true))) ?? false;
}
