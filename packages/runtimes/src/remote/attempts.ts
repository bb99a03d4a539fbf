import { type Invocation, type Json, LIMITS, maskParams, maskText, nestsDeeperThan, type Skill } from "@skillway/core";
import { fault, type Outcome } from "../host/protocol.ts";

const SECRET_NAME = /TOKEN|KEY|SECRET|PASS|CREDENTIAL|AUTH/i;
/** A shorter value would turn up in data by chance. */
const SHORTEST_SECRET = 8;
const MESSAGE_CHARACTERS = 500;

export const OUTPUT_TOO_LARGE = fault("OUTPUT_TOO_LARGE", `The answer is over ${LIMITS.outputBytes} bytes.`);

export function timedOut({ execution }: Skill): Outcome {
  return fault("TIMEOUT", `The skill didn't finish within ${execution.timeout} ms.`);
}

export function threw(code: string | undefined, message: string, retryable = false): Outcome {
  return { kind: "threw", code, message, retryable };
}

export function returned(value: Json): Outcome {
  if (nestsDeeperThan(value, LIMITS.jsonDepth)) {
    return fault("OUTPUT_TOO_LARGE", `The answer nests more than ${LIMITS.jsonDepth} deep.`);
  }
  return Buffer.byteLength(JSON.stringify(value)) > LIMITS.outputBytes ? OUTPUT_TOO_LARGE : { kind: "returned", value };
}

/** Nothing was done. A write says so, and any other call may be tried again. */
export function unreached({ effect }: Skill, message: string): Outcome {
  return effect === "write" ? fault("NOT_STARTED", message) : threw(undefined, message, true);
}

/** The credentials were turned away at the door, so the call may be made again with a new token. */
export function unauthorized({ effect }: Skill, message: string): Outcome {
  return effect === "write"
    ? { ...fault("NOT_STARTED", `HTTP_401: ${message}`), unauthorized: true }
    : threw("HTTP_401", message);
}

export function secretsIn(env: Record<string, string>, derived: string[] = []): string[] {
  const named = Object.entries(env).flatMap(([name, value]) => (SECRET_NAME.test(name) ? [value.trim()] : []));
  return [...named, ...derived].filter(({ length }) => length >= SHORTEST_SECRET);
}

/** Services quote the credentials that they were sent. A message is masked before it is cut, or half would remain. */
export function withoutSecrets(outcome: Outcome, { env, connections }: Invocation, derived: string[] = []): Outcome {
  const secrets = secretsIn(env, [...derived, ...Object.values(connections).map(({ token }) => token)]);
  if (outcome.kind !== "returned") {
    return { ...outcome, message: maskText(outcome.message, secrets).slice(0, MESSAGE_CHARACTERS) };
  }
  if (secrets.length === 0) return outcome;
  const isLinkSafe = outcome.link !== undefined && maskText(outcome.link, secrets) === outcome.link;
  return {
    ...outcome,
    link: isLinkSafe ? outcome.link : undefined,
    value: maskParams({}, { output: outcome.value }, secrets).output ?? null,
  };
}

/** Gives undefined as soon as the signal fires. The work goes on. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}
