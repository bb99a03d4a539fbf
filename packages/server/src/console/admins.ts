import {
  ADMIN_TOKEN_ID,
  type Caller,
  digest,
  type Engine,
  HOUR,
  MINUTE,
  type Records,
  randomId,
  SECOND,
  SkillwayError,
} from "@skillway/core";
import type { Context } from "hono";
import type { WebChat } from "../chat/index.ts";
import { SignedCookies } from "../chat/signed-cookies.ts";
import { type FairShares, networksOf } from "../fair-shares.ts";
import { isSecret } from "../keys.ts";
import type { Right } from "./protocol.ts";
import { RIGHTS, rightsOf } from "./rights.ts";

const COOKIE = "console";
const SIGN_IN_LIFETIME = 12 * HOUR;
/** An attempt counts for its networks and for the visitor, so one without a proxy has ten. */
const ATTEMPTS = { name: "console:attempts", size: 20, per: MINUTE };

export interface Admin {
  /** As the audit log names them. */
  id: string;
  name: string;
  email?: string | undefined;
  rights: Right[];
  /** With the permissions that their sign-in gave them. The admin token has none. */
  caller?: Caller;
}

export const TOKEN_HOLDER: Admin = { id: ADMIN_TOKEN_ID, name: "Admin token", rights: RIGHTS };

interface Parts {
  adminToken: string;
  records: Records;
  shares: FairShares;
  engine: Pick<Engine, "identify">;
  chat: Pick<WebChat, "accountOf">;
}

/** Who at a browser may use the console. */
export class Admins {
  readonly #cookies: SignedCookies;

  constructor(private readonly parts: Parts) {
    // Signed under the token, so that changing the token signs out everyone who used the old one.
    this.#cookies = new SignedCookies(`console ${parts.adminToken}`, undefined);
  }

  /** A full admin comes before the token, so that the audit log has a name. The token comes before lesser rights. */
  async recognise(c: Context): Promise<{ admin: Admin | undefined; visitor: Caller | undefined }> {
    const { chat, engine, records } = this.parts;
    const account = await chat.accountOf(c);
    const visitor = account && account.standing !== "anonymous" ? await engine.identify(account) : undefined;
    const person = visitor && adminOf(visitor);
    if (person?.rights.includes("admin")) return { visitor, admin: person };
    const pass = await this.#cookies.get(c, COOKIE);
    return { visitor, admin: pass && (await records.get(signInKey(pass))) ? TOKEN_HOLDER : person };
  }

  /** Exchanges the token for a cookie, so that no script on the page can read it afterwards. */
  async signIn(c: Context, token: string): Promise<void> {
    const { records, shares, adminToken } = this.parts;
    if (await shares.spend([ATTEMPTS], [...networksOf(c), "visitor"], 1)) {
      c.header("retry-after", String(MINUTE / SECOND));
      throw new SkillwayError("RATE_LIMITED", "Too many attempts from your network. Try again in a minute.");
    }
    if (!isSecret(token, adminToken)) throw new SkillwayError("UNAUTHENTICATED", "That isn't the admin token.");
    const pass = randomId() + randomId();
    await records.set(signInKey(pass), true, SIGN_IN_LIFETIME);
    await this.#cookies.set(c, COOKIE, pass, { maxAge: SIGN_IN_LIFETIME / SECOND });
  }

  async signOut(c: Context): Promise<void> {
    const pass = await this.#cookies.get(c, COOKIE);
    // The cookie's name is derived from the token, so a stranger who saw it could test guesses offline.
    if (!pass) return;
    await this.parts.records.take(signInKey(pass));
    this.#cookies.delete(c, COOKIE);
  }
}

function adminOf(caller: Caller): Admin | undefined {
  const rights = rightsOf(caller);
  return rights.length > 0 ? { id: caller.id, name: nameOf(caller), email: caller.email, rights, caller } : undefined;
}

export const nameOf = ({ name, email, id }: Caller) => name ?? email ?? id;

// A digest, so that reading the store signs nobody in.
const signInKey = (pass: string) => `console:sign-in:${digest(pass)}`;
