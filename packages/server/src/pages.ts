import { createHash } from "node:crypto";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";

const INLINE_SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gs;

/** Serves a Next static export, where the page `/admin` is the file `admin.html`. */
export function pageRoutes(root: string): Hono {
  return new Hono().get(
    "*",
    pageHeaders,
    serveStatic({ root, rewriteRequestPath: (path) => `${path.replace(/\/$/, "") || "/index"}.html` }),
    serveStatic({ root }),
  );
}

const pageHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.res.ok) return;
  // Next names these files by their contents.
  const immutable = c.req.path.startsWith("/_next/static/");
  c.header("cache-control", immutable ? "public, max-age=31536000, immutable" : "no-cache");
  const isPage = c.res.headers.get("content-type")?.startsWith("text/html");
  c.header("content-security-policy", policyFor(isPage ? await c.res.clone().text() : ""));
};

/** An export starts itself from inline scripts and can't carry a nonce, so exactly those are allowed, by their hashes. */
function policyFor(html: string): string {
  const scripts = [...html.matchAll(INLINE_SCRIPT)].flatMap(([, code]) => (code ? [code] : []));
  const hashes = scripts.map((code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(" "),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; ");
}
