import { SkillwayError } from "@skillway/core";
import type { MiddlewareHandler } from "hono";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/**
 * Turns away a web page's request, unless the page is on one of `sites` or on the visitor's own machine.
 * `Host` proves nothing: a page can have its own name resolve to this server.
 */
export function refuseOtherOrigins(sites: readonly (string | undefined)[]): MiddlewareHandler {
  const allowed = sites.flatMap((site) => URL.parse(site ?? "")?.origin ?? []);
  // A desktop app's origin has a scheme of its own, which no web page can claim.
  const isAllowed = (url: URL | null) =>
    url && (allowed.includes(url.origin) || LOOPBACK.includes(url.hostname) || !/^https?:$/.test(url.protocol));
  return (c, next) => {
    const origin = c.req.header("origin");
    if (origin === undefined || isAllowed(URL.parse(origin))) return next();
    throw new SkillwayError("FORBIDDEN", "The request's Origin is neither SKILLWAY_URL nor among web.origins.");
  };
}
