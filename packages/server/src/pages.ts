import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Handler, Hono, type MiddlewareHandler } from "hono";

declare module "hono" {
  interface ContextVariableMap {
    /** The other sites that may frame this page. */
    frameAncestors?: string[];
  }
}

const INLINE_SCRIPT = /<script\b[^>]*>(.*?)<\/script>/gs;

/** Serves a Next static export, where the page `/admin` is the file `admin.html`. */
export function pageRoutes(root: string): Hono {
  return new Hono()
    .get("/widget.js", serveLoader(root))
    .get(
      "*",
      pageHeaders,
      serveStatic({ root, rewriteRequestPath: (path) => `${path.replace(/\/$/, "") || "/index"}.html` }),
      serveStatic({ root }),
    );
}

/** Lets these sites frame a page. Browsers heed this policy over `X-Frame-Options`. */
export function framedBy(sites: string[]): MiddlewareHandler {
  const origins = sites.map((site) => new URL(site).origin);
  return async (c, next) => {
    c.set("frameAncestors", origins);
    await next();
  };
}

/** Written straight to the connection, past the app's `Cross-Origin-Resource-Policy`: other sites must load this. */
function serveLoader(root: string): Handler<{ Bindings: HttpBindings }> {
  const headers = {
    "content-type": "text/javascript; charset=utf-8",
    "cache-control": "public, max-age=300",
    "cross-origin-resource-policy": "cross-origin",
    "access-control-allow-origin": "*",
    "x-content-type-options": "nosniff",
  };
  return async (c) => {
    const script = await readFile(join(root, "widget.js"));
    if (c.req.method === "HEAD") return c.body(null, 200, headers);
    c.env.outgoing.writeHead(200, headers).end(script);
    return RESPONSE_ALREADY_SENT;
  };
}

const pageHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.res.ok) return;
  // Next names these files by their contents.
  const immutable = c.req.path.startsWith("/_next/static/");
  c.header("cache-control", immutable ? "public, max-age=31536000, immutable" : "no-cache");
  const isPage = c.res.headers.get("content-type")?.startsWith("text/html");
  c.header("content-security-policy", policyFor(isPage ? await c.res.clone().text() : "", c.get("frameAncestors")));
};

/** An export starts itself from inline scripts and can't carry a nonce, so exactly those are allowed, by their hashes. */
function policyFor(html: string, frameAncestors: string[] = []): string {
  const scripts = [...html.matchAll(INLINE_SCRIPT)].flatMap(([, code]) => (code ? [code] : []));
  const hashes = scripts.map((code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  return [
    "default-src 'self'",
    ["script-src 'self'", ...hashes].join(" "),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ["frame-ancestors 'self'", ...frameAncestors].join(" "),
  ].join("; ");
}
