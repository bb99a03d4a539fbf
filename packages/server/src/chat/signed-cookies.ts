import { hkdfSync } from "node:crypto";
import { digest } from "@skillway/core";
import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";

/** Cookies that only this server can write, kept from scripts and from other sites' requests. */
export class SignedCookies {
  readonly #key: Uint8Array<ArrayBuffer>;
  readonly #prefix: string;

  constructor(
    webSecret: string,
    private readonly publicUrl: string | undefined,
  ) {
    // Host sites sign their widget's tokens with the secret itself. No signature of theirs may pass for a cookie's.
    this.#key = new Uint8Array(hkdfSync("sha256", webSecret, "", "skillway chat cookie", 32));
    // Cookies ignore ports: under one name, two servers on localhost would sign each other's visitors out.
    this.#prefix = `skillway-${digest([...this.#key]).slice(0, 8)}-`;
  }

  async get(c: Context, name: string): Promise<string | undefined> {
    return (await getSignedCookie(c, this.#keyFor(name), this.#prefix + name)) || undefined;
  }

  /** `maxAge` is in seconds. */
  set(c: Context, name: string, value: string, options: { path?: string; maxAge: number }): Promise<void> {
    const secure = (this.publicUrl ?? c.req.url).startsWith("https:") || c.req.header("x-forwarded-proto") === "https";
    const attributes = { ...options, httpOnly: true, sameSite: "Lax", secure } as const;
    return setSignedCookie(c, this.#prefix + name, value, this.#keyFor(name), attributes);
  }

  delete(c: Context, name: string, path = "/"): void {
    deleteCookie(c, this.#prefix + name, { path });
  }

  /** A signature covers only the value, which must not be good under another name. */
  #keyFor(name: string): Uint8Array<ArrayBuffer> {
    return new Uint8Array(hkdfSync("sha256", this.#key, "", name, 32));
  }
}
