import { randomBytes } from "node:crypto";
import { messageOf } from "../base/errors.ts";
import { digest, randomCode } from "../base/json.ts";
import { LIFETIMES } from "../base/limits.ts";
import type { Caller } from "../model/caller.ts";
import { connectionKeys, ownerByEmail, ownerOf } from "../model/connection.ts";
import type { Origin } from "../model/fragment.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Provider } from "../ports/oauth.ts";
import type { Store } from "../ports/store.ts";
import type { KeyringParts } from "./keyring.ts";
import { providerOf, siteOf } from "./providers.ts";
import type { KeptTokens } from "./token-shelf.ts";
import { keptFrom } from "./token-shelf.ts";
import type { Vault } from "./vault.ts";

export const CONNECT_PATH = "/connect";

/** The conversation in which a link was given. */
interface AskedIn {
  session: SessionId;
  origin: Origin;
}

/** A link that is open, or tokens that wait for their code. Only `owner` is in the clear, for `erase` to go by. */
interface Stored {
  owner: string;
  sealed: string;
}

interface Errand {
  connection: string;
  language: string | undefined;
  asking: AskedIn | undefined;
}

type OpenLink = Errand & { verifier: string };
type Unclaimed = Errand & { tokens: KeptTokens };

/** What the person's browser is told. */
export type ConnectOutcome =
  | { kind: "spent" }
  | ({ title: string; language: string | undefined } & (
      | { kind: "redirect"; url: string }
      /** `goesOn`: a conversation has been told. */
      | { kind: "connected"; goesOn: boolean }
      | { kind: "code"; code: string }
      | { kind: "declined" | "failed" }
    ));

interface ConsentParts extends KeyringParts {
  store: Pick<Store, "records" | "sessions" | "wakeups">;
  vault: Vault;
}

/** How a person's tokens come to be kept: a link, the provider's own pages and, unless it vouches for them, a code. */
export class Consent {
  constructor(private readonly parts: ConsentParts) {}

  /** A link for this caller alone. It lasts as long as the question that it comes with. */
  async offer(connection: string, caller: Caller, asking?: AskedIn): Promise<string> {
    const id = randomBytes(20).toString("hex");
    const link: OpenLink = {
      ...{ connection, asking, language: caller.language ?? caller.locale },
      verifier: randomBytes(32).toString("base64url"),
    };
    await this.#put(connectionKeys.link(id), ownerOf(caller), link, LIFETIMES.dialogue);
    return `${siteOf(this.parts.env)}${CONNECT_PATH}/${id}`;
  }

  /** Opening a link changes nothing, since previews and mail scanners open it too. */
  follow(id: string): Promise<ConnectOutcome> {
    return this.#withLink(id, async (provider, { verifier, language }) => {
      const url = await this.parts.oauth.authorizeUrl(provider, this.#authorization(id, verifier));
      return { kind: "redirect", url, title: provider.title, language };
    });
  }

  /** Takes the query that the provider sent someone back with. The first to bring tokens spends the link. */
  finish(query: string): Promise<ConnectOutcome> {
    const { oauth, store, clock } = this.parts;
    const id = new URLSearchParams(query).get("state") ?? "";
    return this.#withLink(id, async (provider, { verifier, ...errand }, owner) => {
      const page = { title: provider.title, language: errand.language };
      const askedAt = clock.now();
      const answer = await oauth.exchange(provider, this.#authorization(id, verifier), query);
      if (answer === "declined") return { kind: "declined", ...page };
      if (!(await store.records.take(connectionKeys.link(id)))) return { kind: "spent" };

      const unclaimed: Unclaimed = { ...errand, tokens: keptFrom(provider, answer.tokens, askedAt) };
      if (answer.email !== undefined && ownerByEmail(answer.email) === owner) {
        await this.#keep(owner, unclaimed);
        return { kind: "connected", goesOn: await this.#tell(errand), ...page };
      }
      // The link may have been forwarded. Only someone who has both this page and the chat account can use the code.
      const code = randomCode();
      await this.#put(connectionKeys.code(code), owner, unclaimed, LIFETIMES.confirmation);
      return { kind: "code", code, ...page };
    });
  }

  /**
   * Gives the connection's name, if the code is good and its link was this caller's. Anyone's try spends it.
   * A request that waits in another conversation than `here` is told.
   */
  async claim(code: string, caller: Caller, here: SessionId): Promise<string | undefined> {
    const key = connectionKeys.code(code);
    const stored = await this.parts.store.records.take<Stored>(key);
    const unclaimed = stored?.owner === ownerOf(caller) && this.parts.vault.open<Unclaimed>(key, stored.sealed);
    if (!unclaimed) return undefined;
    await this.#keep(ownerOf(caller), unclaimed);
    if (unclaimed.asking?.session !== here) await this.#tell(unclaimed);
    return unclaimed.connection;
  }

  async #withLink(
    id: string,
    use: (provider: Provider, link: OpenLink, owner: string) => Promise<ConnectOutcome>,
  ): Promise<ConnectOutcome> {
    const { store, vault, settings, logger } = this.parts;
    const key = connectionKeys.link(id);
    const stored = /^[\da-f]{40}$/.test(id) ? await store.records.get<Stored>(key) : undefined;
    const link = stored && vault.open<OpenLink>(key, stored.sealed);
    if (!link) return { kind: "spent" };
    const { connection, language } = link;
    try {
      return await use(providerOf(this.parts, connection), link, stored.owner);
    } catch (error) {
      logger.error({ connection, cause: messageOf(error) }, "An account couldn't be connected");
      return { kind: "failed", title: settings.connections[connection]?.title ?? connection, language };
    }
  }

  #authorization(state: string, verifier: string) {
    return { redirectUri: `${siteOf(this.parts.env)}${CONNECT_PATH}/callback`, state, verifier };
  }

  #put(key: string, owner: string, value: OpenLink | Unclaimed, ttl: number): Promise<void> {
    const { store, vault } = this.parts;
    return store.records.set<Stored>(key, { owner, sealed: vault.seal(key, value) }, ttl);
  }

  #keep(owner: string, { connection, tokens }: Unclaimed): Promise<void> {
    const { shelf } = this.parts;
    const key = connectionKeys.tokens(connection, owner);
    return shelf.locked(key, () => shelf.write(key, tokens));
  }

  /** A program hears only the answers to its own messages, so a result or a question would reach nobody there. */
  async #tell({ connection, asking }: Errand): Promise<boolean> {
    const { store, clock } = this.parts;
    if (!asking || asking.origin.immediate) return false;
    const { session, origin } = asking;
    const id = digest([origin.id, "connected", connection]);
    const content = { kind: "connected" as const, connection };
    await store.sessions.append(session, { ...origin, id, addressee: undefined, content, receivedAt: clock.now() });
    await store.wakeups.wake(session);
    return true;
  }
}
