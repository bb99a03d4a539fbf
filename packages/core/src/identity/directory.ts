import { LRUCache } from "lru-cache";
import { messageOf } from "../base/errors.ts";
import { randomCode } from "../base/json.ts";
import { LIFETIMES } from "../base/limits.ts";
import type { Account, EmailUse } from "../model/caller.ts";
import type { Address, Contact } from "../model/fragment.ts";
import { PLATFORMS, type Platform } from "../model/platform.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Records } from "../ports/store.ts";

type Link = Contact & { email: string };

const keys = {
  /** The account that a person has on a platform. */
  contact: (email: string, platform: Platform) => `contact:${platform}:${email.toLowerCase()}`,
  /** The account on a platform that was linked to a person: one at most, so that `unlink` can find every one. */
  linked: (email: string, platform: Platform) => `linked:${platform}:${email.toLowerCase()}`,
  /** The account with a vouched-for email that another was linked to. */
  link: (account: string) => `link:${account}`,
  used: ({ email, account }: EmailUse) => `used:${email}:${account}`,
  code: (code: string) => `link-code:${code.toUpperCase()}`,
};

/**
 * Who is who across platforms. Only the ties between accounts are stored. What an account holds is asked of
 * its platform every few minutes, so someone who leaves loses it everywhere.
 */
export class Directory {
  readonly #lookedUp: LRUCache<string, Promise<Account | undefined>>;
  readonly #found: LRUCache<string, Promise<Contact | undefined>>;

  constructor(
    private readonly parts: {
      adapters: ReadonlyMap<Platform, Adapter>;
      records: Records;
      clock: Clock;
      logger: Logger;
    },
  ) {
    const options = { max: 50_000, ttl: LIFETIMES.lookUp, ttlResolution: 0, perf: parts.clock };
    this.#lookedUp = new LRUCache(options);
    this.#found = new LRUCache(options);
  }

  /** The sender as their platform knows them, then the same person's other accounts. */
  async accountsOf(sender: Account, address?: Address): Promise<[Account, ...Account[]]> {
    if (sender.standing === "anonymous") return [sender];
    const known = address && (await this.#lookUp({ account: sender, address }));
    const hasFailed = !known && address && this.parts.adapters.get(address.platform)?.lookUp;
    // The event is the fresher source of where the person is now.
    const account: Account = known
      ? { ...known, timezone: sender.timezone ?? known.timezone, locale: sender.locale ?? known.locale }
      : { ...sender, ...(hasFailed && { unchecked: true }) };
    if (!known) await this.#noteUse(sender);
    const email = account.email ?? (await this.#linkedEmail(account.id));
    const others = email ? await this.contactsOf(email) : [];
    return [account, ...others.map((each) => each.account).filter(({ id }) => id !== account.id)];
  }

  /** The accounts that are, right now, those of the person with this email address. */
  async contactsOf(email: string): Promise<Contact[]> {
    const contacts = await Promise.all(
      this.#platforms().map(async (platform) => {
        const { records } = this.parts;
        const contact =
          (await records.get<Contact>(keys.contact(email, platform))) ??
          (await this.#find(email, platform)) ??
          (await records.get<Contact>(keys.linked(email, platform)));
        const account = contact && (await this.#lookUp(contact));
        const current = account && (account.email ?? (await this.#linkedEmail(account.id)));
        return account && current?.toLowerCase() === email.toLowerCase() ? { account, address: contact.address } : [];
      }),
    );
    return contacts.flat();
  }

  /** A one-time code that links another account to this one. Undefined unless a platform vouches for its email. */
  async offerLink(contact: Contact): Promise<string | undefined> {
    if (!(await this.#lookUp(contact))?.email) return undefined;
    const code = randomCode();
    await this.parts.records.set(keys.code(code), contact, LIFETIMES.confirmation);
    return code;
  }

  /** Gives the email address that the account now counts as, or undefined if the code is no good. */
  async link(contact: Contact, code: string): Promise<string | undefined> {
    const target = await this.parts.records.take<Contact>(keys.code(code));
    const email = target && (await this.#lookUp(target))?.email;
    if (!email) return undefined;
    await this.#dropLinkTo(email, contact.address.platform);
    await this.parts.records.set(keys.linked(email, contact.address.platform), contact);
    await this.parts.records.set<Link>(keys.link(contact.account.id), { ...target, email: email.toLowerCase() });
    return email;
  }

  async withdrawCode(code: string): Promise<void> {
    await this.parts.records.take(keys.code(code));
  }

  /** Undoes this account's link or, from the account with the email, every link to it. Says whether there was one. */
  async unlink(contact: Contact): Promise<boolean> {
    const email = (await this.#lookUp(contact))?.email;
    if (!email) return (await this.parts.records.take(keys.link(contact.account.id))) !== undefined;
    const platforms = new Set([...PLATFORMS, ...this.parts.adapters.keys()]);
    return (await Promise.all([...platforms].map((platform) => this.#dropLinkTo(email, platform)))).includes(true);
  }

  async #dropLinkTo(email: string, platform: Platform): Promise<boolean> {
    const { records } = this.parts;
    const linked = await records.take<Contact>(keys.linked(email, platform));
    const link = linked && (await records.get<Link>(keys.link(linked.account.id)));
    // That account may since have been linked to someone else.
    if (!linked || link?.email !== email.toLowerCase()) return false;
    await records.take(keys.link(linked.account.id));
    return true;
  }

  #platforms(): Platform[] {
    return [...this.parts.adapters.values()].filter((adapter) => adapter.lookUp).map(({ platform }) => platform);
  }

  async #linkedEmail(account: string): Promise<string | undefined> {
    const target = await this.parts.records.get<Contact>(keys.link(account));
    return target && (await this.#lookUp(target))?.email;
  }

  /** So that erasing a person finds what they did with that address, be it given beside the id or as the id. */
  async #noteUse({
    id: account,
    actorEmail,
    email = actorEmail ?? /:([^\s:@]+@[^\s:@]+)$/.exec(account)?.[1],
  }: Account): Promise<void> {
    const { records } = this.parts;
    const use = email && { account, email: email.toLowerCase() };
    if (use && !(await records.get(keys.used(use)))) await records.set<EmailUse>(keys.used(use), use);
  }

  #lookUp(contact: Contact): Promise<Account | undefined> {
    const { account: sender, address } = contact;
    const adapter = this.parts.adapters.get(address.platform);
    if (!adapter?.lookUp) return Promise.resolve(undefined);
    const key = `${address.tenant} ${sender.id}`;
    return this.#cached(this.#lookedUp, key, async () => {
      const account = await adapter.lookUp?.(sender, address);
      if (account?.unchecked) this.#lookedUp.delete(key);
      if (account?.email) await this.parts.records.set(keys.contact(account.email, address.platform), contact);
      return account;
    });
  }

  #find(email: string, platform: Platform): Promise<Contact | undefined> {
    const adapter = this.parts.adapters.get(platform);
    return this.#cached(this.#found, keys.contact(email, platform), async () => adapter?.findAccount?.(email));
  }

  /** A failure grants nothing, and isn't remembered. */
  #cached<T>(cache: LRUCache<string, Promise<T | undefined>>, key: string, ask: () => Promise<T | undefined>) {
    const known = cache.get(key);
    if (known) return known;
    const answer = ask().catch((error) => {
      this.parts.logger.warn({ cause: messageOf(error) }, "An account couldn't be looked up, so it grants nothing");
      cache.delete(key);
      return undefined;
    });
    cache.set(key, answer);
    return answer;
  }
}
