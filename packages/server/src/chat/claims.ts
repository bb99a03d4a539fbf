import type { Json, JsonObject } from "@skillway/core";

/** These describe a token, not its holder. They change with each one, and would defeat the caches of identity. */
const OF_THE_TOKEN = new Set("iss aud azp exp nbf iat jti nonce sid auth_time at_hash c_hash s_hash".split(" "));

/** What a token says of its holder. An address that isn't vouched for is left out, so that no skill can trust it. */
export function personalClaims(claims: Record<string, Json | undefined>, emailVouched: boolean): JsonObject {
  return Object.fromEntries(
    Object.entries(claims).flatMap(([name, value]) =>
      value === undefined || OF_THE_TOKEN.has(name) || (name === "email" && !emailVouched) ? [] : [[name, value]],
    ),
  );
}
