import { messageOf } from "../base/errors.ts";
import { isJsonObject, type Json } from "../base/json.ts";
import type { Caller } from "../model/caller.ts";
import type { Failure } from "../model/envelope.ts";
import { masker } from "../model/mask.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { TokenSource, Tokens } from "./tokens.ts";
import { failureWithout, tokensFor } from "./tokens.ts";

/** The tokens of one call of a handler: those of the connections that its own manifest declares. */
export class CallTokens {
  current: Tokens = {};
  /** Also those that have been replaced. */
  readonly all: string[] = [];

  constructor(
    private readonly source: TokenSource,
    private readonly skill: Skill,
    private readonly caller: Caller,
  ) {}

  /** Gets tokens in place of the current ones, or gives how the call ends without them. */
  async fetch(): Promise<Failure | undefined> {
    try {
      const found = await tokensFor(this.source, this.skill.connections ?? [], this.caller, this.current);
      if (!("tokens" in found)) return failureWithout(found);
      this.current = found.tokens;
      this.all.push(...Object.values(found.tokens).map(({ token }) => token));
      return undefined;
    } catch (error) {
      return { result: "fault", error: { code: "NOT_STARTED", message: messageOf(error) }, blameless: true };
    }
  }

  /** Unlike other secrets, tokens are masked in a skill's output too, keys included: whoever saw one could use it. */
  hideIn<T extends Json>(value: T): T {
    const mask = masker(this.all);
    const hide = (node: Json): Json => {
      if (Array.isArray(node)) return node.map(hide);
      if (!isJsonObject(node)) return mask(node);
      return Object.fromEntries(Object.entries(node).map(([key, each]) => [mask(key), hide(each)]));
    };
    return this.all.length > 0 ? (hide(value) as T) : value;
  }

  /** For a file, whose length may be part of its format. */
  hideInBytes(bytes: Uint8Array): Uint8Array {
    if (this.all.length === 0) return bytes;
    const copy = Buffer.from(bytes);
    for (const spelling of this.all.flatMap((token) => (token ? [token, encodeURIComponent(token)] : []))) {
      const length = Buffer.byteLength(spelling);
      for (let at = copy.indexOf(spelling); at >= 0; at = copy.indexOf(spelling, at + length))
        copy.fill("*", at, at + length);
    }
    return copy;
  }
}
