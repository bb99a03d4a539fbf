import { type Account, DAY, digest, HOUR, OPERATOR_ID, type Records, randomId, SECOND } from "@skillway/core";
import type { Context } from "hono";
import type { SignedCookies } from "./signed-cookies.ts";

const COOKIE = "visitor";
const LINK_LIFETIME = HOUR;
const COOKIE_LIFETIME = 7 * DAY;

const OPERATOR: Account = { id: OPERATOR_ID, standing: "member", name: "Operator", permissions: ["*"] };

/**
 * Who is at the browser. The cookie holds only a random id that the server signed. It stands for an anonymous
 * visitor, unless the store has a sign-in under it, so signing out ends a sign-in for every copy of the cookie.
 */
export class Visitors {
  constructor(
    private readonly records: Records,
    private readonly cookies: SignedCookies,
  ) {}

  async accountOf(c: Context): Promise<Account | undefined> {
    const pass = await this.#passOf(c);
    return pass ? this.#holderOf(pass) : undefined;
  }

  /** The visitor at this browser, who is a new anonymous one if there was none. */
  async admit(c: Context): Promise<Account> {
    const pass = (await this.#passOf(c)) || randomId();
    await this.#issue(c, pass);
    return this.#holderOf(pass);
  }

  /** A token that signs the operator in, once. */
  async invite(): Promise<string> {
    const token = randomId() + randomId();
    await this.records.set(linkKey(token), OPERATOR, LINK_LIFETIME);
    return token;
  }

  /** False when the token was used, has expired or never was one. */
  async redeem(c: Context, token: string): Promise<boolean> {
    const account = await this.records.take<Account>(linkKey(token));
    if (account) await this.signIn(c, account, COOKIE_LIFETIME);
    return account !== undefined;
  }

  async signIn(c: Context, account: Account, lifetime: number): Promise<void> {
    await this.#revoke(c);
    // Always a new pass: someone else may have planted the old one.
    const pass = randomId();
    await this.records.set(signInKey(pass), account, lifetime);
    await this.#issue(c, pass);
  }

  async signOut(c: Context): Promise<void> {
    await this.#revoke(c);
    this.cookies.delete(c, COOKIE);
  }

  #passOf(c: Context): Promise<string | undefined> {
    return this.cookies.get(c, COOKIE);
  }

  async #holderOf(pass: string): Promise<Account> {
    const signedIn = await this.records.get<Account>(signInKey(pass));
    return signedIn ?? { id: `web:anonymous:${digest(["visitor", pass])}`, standing: "anonymous" };
  }

  async #revoke(c: Context): Promise<void> {
    const pass = await this.#passOf(c);
    if (pass) await this.records.take(signInKey(pass));
  }

  #issue(c: Context, pass: string): Promise<void> {
    return this.cookies.set(c, COOKIE, pass, { maxAge: COOKIE_LIFETIME / SECOND });
  }
}

// Digests, so that reading the store signs nobody in.
const linkKey = (token: string) => `chat:link:${digest(token)}`;
const signInKey = (pass: string) => `chat:sign-in:${digest(pass)}`;
