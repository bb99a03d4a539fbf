import { type Clock, digest, HOUR, type Logger, MINUTE, SECOND } from "@skillway/core";
import { type Context, Hono } from "hono";
import { CALLBACK_PATH, type Challenge, explain, OidcProvider } from "./oidc.ts";
import type { OidcConfig } from "./oidc-config.ts";
import type { SignInFailure } from "./protocol.ts";
import type { SignedCookies } from "./signed-cookies.ts";
import type { Visitors } from "./visitors.ts";

const ATTEMPT_LIFETIME = 10 * MINUTE;
/** Groups are read only at sign-in, so this is how long someone keeps what the provider has taken away. */
const SIGN_IN_LIFETIME = 12 * HOUR;
/** It has to fit in a cookie. */
const LONGEST_NEXT = 1000;

/** Kept in a cookie, so that only the browser that began a sign-in can finish it, at any instance. */
interface Attempt extends Challenge {
  next: string;
  until: number;
}

interface Parts {
  visitors: Visitors;
  cookies: SignedCookies;
  clock: Clock;
  logger: Logger;
}

export function oidcRoutes(config: OidcConfig, { visitors, cookies, clock, logger }: Parts): Hono {
  const provider = new OidcProvider(config);

  function fail(c: Context, failure: SignInFailure, cause: string): Response {
    logger.warn({ cause }, "A sign-in through OpenID Connect failed");
    return c.redirect(`/?sign-in=${failure}`, 303);
  }

  return new Hono()
    .get("/sign-in/oidc", async (c) => {
      c.header("cache-control", "no-store");
      try {
        const { url, challenge } = await provider.begin();
        const next = ownPage(c.req.query("next"), config.publicUrl);
        const attempt: Attempt = { ...challenge, next, until: clock.now() + ATTEMPT_LIFETIME };
        const options = { path: CALLBACK_PATH, maxAge: ATTEMPT_LIFETIME / SECOND };
        await cookies.set(c, cookieOf(challenge.state), JSON.stringify(attempt), options);
        return c.redirect(url, 303);
      } catch (error) {
        return fail(c, "provider-unreachable", explain(error));
      }
    })
    .get(CALLBACK_PATH, async (c) => {
      c.header("cache-control", "no-store");
      const cookie = cookieOf(c.req.query("state") ?? "");
      const attempt: Attempt | null = JSON.parse((await cookies.get(c, cookie)) ?? "null");
      cookies.delete(c, cookie, CALLBACK_PATH);
      if (!attempt || attempt.until < clock.now()) {
        return fail(c, "not-completed", "It took over ten minutes, or didn't begin in this browser at SKILLWAY_URL.");
      }
      try {
        await visitors.signIn(c, await provider.finish(new URL(c.req.url).search, attempt), SIGN_IN_LIFETIME);
        return c.redirect(attempt.next, 303);
      } catch (error) {
        return fail(c, "not-completed", explain(error));
      }
    });
}

/** One for each attempt, so that several tabs can sign in at once. */
const cookieOf = (state: string) => `oidc-${digest(state)}`;

/** The whole address, since a path such as `/.//elsewhere.example` names another host once it is tidied. */
function ownPage(path: string | undefined, origin: string): string {
  const url = path?.startsWith("/") ? URL.parse(path, origin) : null;
  return url?.origin === origin && url.href.length <= LONGEST_NEXT ? url.href : `${origin}/`;
}
