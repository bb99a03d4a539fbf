import { messageOf } from "@skillway/core/network";
import { fault, INTERRUPTED, type Outcome, outOfMemory, type Startup } from "./protocol.ts";

const NETWORK_CODE =
  /^(NO_CONNECTION|ECONN(REFUSED|RESET|ABORTED)|E(HOST|NET)(UNREACH|DOWN)|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|UND_ERR_(SOCKET|\w+_TIMEOUT))$/;

/** Anything can be thrown, so every field is in doubt. */
type Thrown = Partial<Record<"code" | "message" | "retryable" | "cause", unknown>>;

/** A BigInt becomes a number, or text if it is too long for one. Few values hold any, and a replacer is slow. */
export function toJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    const plain = (each: bigint) => (Number.isSafeInteger(Number(each)) ? Number(each) : String(each));
    return JSON.stringify(value, (_, each) => (typeof each === "bigint" ? plain(each) : each));
  }
}

export function returned(value: unknown, { outputBytes, textCharacters }: Startup): Outcome {
  const tooLarge = fault("OUTPUT_TOO_LARGE", `The skill's output is over ${outputBytes} bytes of JSON.`);
  try {
    const json = toJson(value ?? null);
    if (json === undefined) return fault("INVALID_OUTPUT", `The skill returned a ${typeof value}, which isn't JSON.`);
    return Buffer.byteLength(json) > outputBytes ? tooLarge : { kind: "returned", value: JSON.parse(json) };
  } catch (error) {
    if (error instanceof RangeError) return tooLarge;
    return fault("INVALID_OUTPUT", `The skill's output isn't JSON: ${describe(error, textCharacters)}`);
  }
}

export function threw(error: unknown, { textCharacters }: Startup): Outcome {
  const { code, retryable, cause }: Thrown = Object(error);
  // fetch puts the network's code on the cause.
  const { code: causeCode }: Thrown = Object(cause);
  const isNetworkError = NETWORK_CODE.test(String(code ?? causeCode));
  return {
    kind: "threw",
    code: typeof code === "string" ? code.slice(0, textCharacters) : undefined,
    message: describe(error, textCharacters),
    retryable: typeof retryable === "boolean" ? retryable : isNetworkError,
  };
}

export function uncaught(error: unknown, { memoryMb, textCharacters }: Startup): Outcome {
  if (error === INTERRUPTED.memory) return outOfMemory(memoryMb);
  return fault("CRASHED", `The skill left an error uncaught: ${describe(error, textCharacters)}`);
}

export function describe(error: unknown, characters: number): string {
  const { message, code }: Thrown = Object(error);
  return (error instanceof Error ? messageOf(error) : String(message ?? code ?? error)).slice(0, characters);
}
