import { messageOf } from "../base/errors.ts";
import type { NoToken, TokenSource } from "../call/tokens.ts";
import type { Caller } from "../model/caller.ts";
import type { MissingConnection } from "../model/connection.ts";
import { connectionKeys, ownerOf } from "../model/connection.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { OAuth, Provider } from "../ports/oauth.ts";
import type { ProviderParts } from "./providers.ts";
import { fingerprintOfProvider, providerOf, siteOf } from "./providers.ts";
import type { KeptTokens, TokenShelf } from "./token-shelf.ts";
import { keptFrom } from "./token-shelf.ts";

export interface KeyringParts extends ProviderParts {
  oauth: OAuth;
  shelf: TokenShelf;
  clock: Clock;
  logger: Logger;
}

type TokenOrLack = { token: string } | NoToken;

/** Hands out tokens, and renews each once for all calls and instances: a refresh token may work only once. */
export class Keyring implements TokenSource {
  readonly #renewing = new Map<string, Promise<TokenOrLack>>();

  constructor(private readonly parts: KeyringParts) {}

  async tokenFor(name: string, caller: Caller, rejected?: string): Promise<TokenOrLack> {
    const { shelf, env } = this.parts;
    let provider: Provider;
    try {
      provider = providerOf(this.parts, name);
      if (isPersonal(provider)) siteOf(env);
    } catch (error) {
      return { failure: { result: "fault", error: { code: "NOT_STARTED", message: messageOf(error) } } };
    }
    const message = isPersonal(provider) && whyNoAccount(caller, provider);
    if (message) return { failure: { result: "refusal", error: { code: "FORBIDDEN", message } } };

    const key = connectionKeys.tokens(name, isPersonal(provider) ? ownerOf(caller) : undefined);
    const found = this.#judge(provider, await shelf.read(key), rejected);
    if (!("stale" in found)) return found;

    const errand = `${key} ${rejected}`;
    const renewing =
      this.#renewing.get(errand) ??
      shelf.locked(key, () => this.#renew(provider, key, rejected)).finally(() => this.#renewing.delete(errand));
    this.#renewing.set(errand, renewing);
    return renewing;
  }

  /** Whether a call would find a person's tokens. The provider isn't asked. */
  async has(provider: Provider, owner: string): Promise<boolean> {
    const kept = await this.parts.shelf.read(connectionKeys.tokens(provider.name, owner));
    return !("missing" in this.#judge(provider, kept, undefined));
  }

  /** `stale` is what there is to renew from: nothing, for the company's first token. */
  #judge(
    provider: Provider,
    kept: KeptTokens | "unreadable" | undefined,
    rejected: string | undefined,
  ): TokenOrLack | { stale: KeptTokens | undefined } {
    if (typeof kept !== "object" || !isFor(provider, kept)) {
      if (!isPersonal(provider)) return { stale: undefined };
      if (kept === "unreadable") this.parts.logger.error({ connection: provider.name }, OTHER_KEY);
      return missing(provider, kept === "unreadable" ? kept : kept ? "ended" : "new");
    }
    const canRenew = kept.refreshToken !== undefined || !isPersonal(provider);
    const goodUntil = kept.expiry?.[canRenew ? "renewAt" : "at"] ?? Infinity;
    if (kept.accessToken !== rejected && this.parts.clock.now() < goodUntil) return { token: kept.accessToken };
    return canRenew || rejected ? { stale: kept } : missing(provider, "ended");
  }

  async #renew(provider: Provider, key: string, rejected: string | undefined): Promise<TokenOrLack> {
    const { shelf, clock, logger } = this.parts;
    // Whoever had the lock before may have done it.
    const found = this.#judge(provider, await shelf.read(key), rejected);
    if (!("stale" in found)) return found;
    const { stale } = found;

    const askedAt = clock.now();
    const issued = await this.#ask(provider, stale).catch((error) => ({ cause: messageOf(error) }));
    if (issued === "revoked") {
      // A lock lapses when its holder stalls, and the refusal may then be of a token that another has since replaced.
      const latest = await shelf.read(key);
      if (typeof latest === "object" && latest.accessToken !== stale?.accessToken) return { token: latest.accessToken };
      await shelf.remove(key);
      return missing(provider, "ended");
    }
    if ("cause" in issued) {
      logger.warn({ connection: provider.name, ...issued }, "A token couldn't be renewed");
      if (stale && !rejected && clock.now() < (stale.expiry?.at ?? 0)) return { token: stale.accessToken };
      const message = `${provider.title} gave no token: ${issued.cause}`;
      return { failure: { result: "fault", error: { code: "NOT_STARTED", message }, blameless: true } };
    }

    // A provider that doesn't rotate refresh tokens sends none back.
    const kept = keptFrom(provider, { ...issued, refreshToken: issued.refreshToken ?? stale?.refreshToken }, askedAt);
    await (isPersonal(provider) ? shelf.write(key, kept) : shelf.cache(key, kept));
    return { token: kept.accessToken };
  }

  async #ask(provider: Provider, stale: KeptTokens | undefined): ReturnType<OAuth["refresh"]> {
    const { oauth } = this.parts;
    if (!isPersonal(provider)) return oauth.clientCredentials(provider);
    return stale?.refreshToken === undefined ? "revoked" : oauth.refresh(provider, stale.refreshToken);
  }
}

const OTHER_KEY =
  "Someone's tokens were encrypted with another SKILLWAY_ENCRYPTION_KEY. Put that key back, or they must connect again";

export function isPersonal({ grant }: Pick<Provider, "grant">): boolean {
  return grant === "authorization_code";
}

/** Only a person can connect an account. */
function whyNoAccount({ id, standing }: Caller, { title }: Provider): string | undefined {
  if (standing === "anonymous") return `Please sign in first: this uses your own ${title} account.`;
  const own = `This uses a person's own ${title} account`;
  if (id.startsWith("trigger:")) return `${own}, and a trigger has none. Give it a client_credentials connection.`;
  return id === "mcp:client" ? `${own}, so the client must send their access token instead of the API key.` : undefined;
}

/** Not once the settings name another provider, or ask for more than the person agreed to. */
function isFor(provider: Provider, kept: KeptTokens): boolean {
  return (
    kept.provider === fingerprintOfProvider(provider) && provider.scopes.every((each) => kept.scopes.includes(each))
  );
}

function missing({ name, title }: Provider, why: MissingConnection["why"]): NoToken {
  return { missing: { name, title, why } };
}
