import { SkillwayError } from "../base/errors.ts";
import { HOUR, MINUTE, SECOND } from "../base/limits.ts";
import { Holder, Locks } from "../call/locks.ts";
import type { Clock } from "../ports/clock.ts";
import type { IssuedTokens, Provider } from "../ports/oauth.ts";
import type { Store } from "../ports/store.ts";
import { fingerprintOfProvider } from "./providers.ts";
import type { Vault } from "./vault.ts";

/** Longer than a request to a provider may take, and than a dead instance's lock lasts. */
const LOCK_PATIENCE = 30 * SECOND;

export interface KeptTokens extends Omit<IssuedTokens, "lifetime"> {
  /** The fingerprint of who issued them. */
  provider: string;
  /** Those that were asked for. */
  scopes: string[];
  /** `renewAt` comes a little earlier, so that a token doesn't run out under its call. */
  expiry: { renewAt: number; at: number } | undefined;
}

export function keptFrom(provider: Provider, { lifetime, ...tokens }: IssuedTokens, now: number): KeptTokens {
  const expiry = lifetime
    ? { renewAt: now + lifetime - Math.min(MINUTE, lifetime / 4), at: now + lifetime }
    : undefined;
  return { ...tokens, provider: fingerprintOfProvider(provider), scopes: provider.scopes, expiry };
}

/** Tokens in the store, encrypted. Each set is changed under a lock of its own, across instances. */
export class TokenShelf {
  readonly #locks: Locks;

  constructor(private readonly parts: { store: Pick<Store, "records" | "sync">; vault: Vault; clock: Clock }) {
    this.#locks = new Locks({ records: parts.store.records, clock: parts.clock });
  }

  async read(key: string): Promise<KeptTokens | "unreadable" | undefined> {
    const sealed = await this.parts.store.records.get<string>(key);
    return sealed === undefined ? undefined : (this.parts.vault.open<KeptTokens>(key, sealed) ?? "unreadable");
  }

  /** A person's refresh token may be the only one that still works, so it must survive a power cut. */
  async write(key: string, tokens: KeptTokens): Promise<void> {
    const { store, vault } = this.parts;
    await store.records.set(key, vault.seal(key, tokens));
    await store.sync();
  }

  /** The company's token can be had again at any time, so it is kept only while it lasts. */
  cache(key: string, tokens: KeptTokens): Promise<void> {
    const { store, vault, clock } = this.parts;
    const lifetime = tokens.expiry ? Math.max(SECOND, tokens.expiry.at - clock.now()) : HOUR;
    return store.records.set(key, vault.seal(key, tokens), Math.ceil(lifetime));
  }

  async remove(key: string): Promise<void> {
    await this.parts.store.records.take(key);
  }

  async locked<T>(key: string, work: () => Promise<T>): Promise<T> {
    const { clock } = this.parts;
    const holder = new Holder();
    const until = clock.now() + LOCK_PATIENCE;
    await this.#locks.acquire(holder, key, () => {
      if (clock.now() > until) throw new SkillwayError("UNAVAILABLE", "Another instance is still renewing a token.");
    });
    return work().finally(() => holder.release());
  }
}
