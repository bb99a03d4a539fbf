import { messageOf } from "../base/errors.ts";
import { connectionKeys } from "../model/connection.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { OAuth, Provider } from "../ports/oauth.ts";
import type { Store } from "../ports/store.ts";
import { Consent } from "./consent.ts";
import { isPersonal, Keyring } from "./keyring.ts";
import type { ProviderParts } from "./providers.ts";
import { fingerprintOfProvider, providerOf } from "./providers.ts";
import type { KeptTokens } from "./token-shelf.ts";
import { TokenShelf } from "./token-shelf.ts";
import { Vault } from "./vault.ts";

/** What `connections` in the settings need from outside. */
export interface ConnectionMeans {
  oauth: OAuth;
  /** Asked for when a token is first read or kept. */
  encryptionKey(): string;
}

function unwired(): never {
  throw new Error("This engine was made without the means for connections.");
}

export const NO_MEANS: ConnectionMeans = {
  oauth: { authorizeUrl: unwired, exchange: unwired, refresh: unwired, clientCredentials: unwired, revoke: unwired },
  encryptionKey: unwired,
};

interface ConnectionParts extends ProviderParts, ConnectionMeans {
  store: Store;
  clock: Clock;
  logger: Logger;
}

/** `forgotten`: the tokens are gone from the store, but the provider couldn't be made to revoke them. */
export type Disconnection = "revoked" | "forgotten" | "none";

/** People's accounts at other services. `consent` brings their tokens in, and `keyring` hands them to calls. */
export class Connections {
  readonly keyring: Keyring;
  readonly consent: Consent;
  readonly #shelf: TokenShelf;

  constructor(private readonly parts: ConnectionParts) {
    const vault = new Vault(parts.encryptionKey);
    const shelf = new TokenShelf({ ...parts, vault });
    this.#shelf = shelf;
    this.keyring = new Keyring({ ...parts, shelf });
    this.consent = new Consent({ ...parts, shelf, vault });
  }

  /** Those that each person makes for themselves, but for any whose settings can't be used. */
  personal(): Provider[] {
    return Object.keys(this.parts.settings.connections)
      .flatMap((name) => this.#usable(name) ?? [])
      .filter(isPersonal);
  }

  async disconnect(name: string, owner: string): Promise<Disconnection> {
    const key = connectionKeys.tokens(name, owner);
    // Under the lock, so that a refresh under way can't bring them back.
    const kept = await this.#shelf.locked(key, async () => {
      const found = await this.#shelf.read(key);
      await this.#shelf.remove(key);
      return found;
    });
    if (!kept) return "none";
    return kept !== "unreadable" && (await this.#revoke(name, kept)) ? "revoked" : "forgotten";
  }

  /** How many people's tokens there are, and how many of those the key doesn't open. It may walk the whole store. */
  async count(): Promise<{ kept: number; unreadable: number }> {
    const counts = { kept: 0, unreadable: 0 };
    for await (const [key] of this.parts.store.records.list("connection:", "lasting")) {
      counts.kept++;
      if ((await this.#shelf.read(key)) === "unreadable") counts.unreadable++;
    }
    return counts;
  }

  async #revoke(name: string, kept: KeptTokens): Promise<boolean> {
    const { oauth, logger } = this.parts;
    const provider = this.#usable(name);
    if (!provider || fingerprintOfProvider(provider) !== kept.provider) return false;
    return oauth.revoke(provider, kept).catch((error) => {
      logger.warn({ connection: name, cause: messageOf(error) }, "A token was deleted, but couldn't be revoked");
      return false;
    });
  }

  #usable(name: string): Provider | undefined {
    try {
      return providerOf(this.parts, name);
    } catch {
      return undefined;
    }
  }
}
