import { type ConnectOutcome, type Engine, type Settings, voiceFor } from "@skillway/core";
import { type Context, Hono } from "hono";
import { connectPage } from "./page.ts";

const STATUS = { connected: 200, code: 200, declined: 403, spent: 410, failed: 502 } as const;

/** To mount at `CONNECT_PATH`: where a link from chat leads, and where the provider sends the person back to. */
export function connectRoutes(consent: Engine["consent"], settings: Settings): Hono {
  function answer(c: Context, outcome: ConnectOutcome) {
    c.header("cache-control", "no-store");
    if (outcome.kind === "redirect") return c.redirect(outcome.url);
    const [preferred] = /^[a-z]{2,3}\b/i.exec(c.req.header("accept-language") ?? "") ?? [];
    const locale = ("language" in outcome && outcome.language) || preferred;
    c.header("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");
    return c.html(connectPage(outcome, voiceFor(settings, { locale })), STATUS[outcome.kind]);
  }
  return new Hono()
    .get("/callback", async (c) => answer(c, await consent.finish(new URL(c.req.url).search)))
    .get("/:link", async (c) => answer(c, await consent.follow(c.req.param("link"))));
}
