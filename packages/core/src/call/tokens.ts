import { mayUse } from "../model/access.ts";
import type { Caller } from "../model/caller.ts";
import type { MissingConnection } from "../model/connection.ts";
import { CONNECTION_NEEDED } from "../model/connection.ts";
import type { Failure } from "../model/envelope.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { dependenciesOf } from "../model/skill/needs.ts";
import type { Scope } from "./scope.ts";

export type NoToken = { missing: MissingConnection } | { failure: Failure };

/** Where calls get the tokens of the connections that their skills declare. */
export interface TokenSource {
  /** One that is good now, and is not `rejected`, which the service has just turned away. */
  tokenFor(connection: string, caller: Caller, rejected?: string): Promise<{ token: string } | NoToken>;
}

/** By the connection's name. */
export type Tokens = Record<string, { token: string }>;

/** For calls that nobody asked for, such as a shadow's. */
export const NO_TOKENS: TokenSource = {
  async tokenFor(name) {
    const error = { code: "NOT_STARTED", message: `No token for ${name} is given out here.` };
    return { failure: { result: "fault", error, blameless: true } };
  },
};

/** A token for each of the connections, or why the first that has none hasn't. */
export async function tokensFor(
  source: TokenSource,
  connections: readonly string[],
  caller: Caller,
  rejected?: Tokens,
): Promise<{ tokens: Tokens } | NoToken> {
  const tokens: Tokens = {};
  for (const name of connections) {
    const found = await source.tokenFor(name, caller, rejected?.[name]?.token);
    if (!("token" in found)) return found;
    tokens[name] = found;
  }
  return { tokens };
}

/** Those of a skill and of all that it may call for this caller, so that no playbook stops halfway to ask for one. */
export function connectionsOf(scope: Pick<Scope, "catalogue" | "platform" | "caller">, skill: Skill): string[] {
  const reached = new Set([skill]);
  for (const each of reached) {
    for (const name of dependenciesOf(each).keys()) {
      const called = scope.catalogue.neededBy(each, name, scope);
      if (called && mayUse(called, scope.caller, scope.platform)) reached.add(called);
    }
  }
  return [...new Set([...reached].flatMap(({ connections = [] }) => connections))];
}

/** How a call ends without its token, where nobody can be given a link. */
export function failureWithout(lack: NoToken): Failure {
  if ("failure" in lack) return lack.failure;
  const { name } = lack.missing;
  const message = `${describeMissing(lack.missing)} Send "!connect ${name}" in chat, and then ask again.`;
  return { result: "refusal", error: { code: CONNECTION_NEEDED, message } };
}

export function describeMissing({ title, why }: MissingConnection): string {
  return {
    new: `Your ${title} account isn't connected yet.`,
    ended: `Your connection to ${title} has ended.`,
    unreadable: `Your connection to ${title} can't be read, since SKILLWAY_ENCRYPTION_KEY has changed.`,
  }[why];
}
