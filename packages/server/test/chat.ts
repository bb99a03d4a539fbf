import { once } from "node:events";
import { serve } from "@hono/node-server";
import { parseSettings, silentLogger } from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import { createTestInbox, TestClock } from "@skillway/testkit";
import { Hono } from "hono";
import { expect, onTestFinished } from "vitest";
import { createWebChat } from "../src/chat/index.ts";

export const webSecret = "the web secret";
const engine = { identify: async (account) => account };

/** The chat on a loopback port, with an inbox that only lists what it is given. */
export async function start(yaml = "limits: {}", options = {}) {
  const clock = new TestClock();
  const store = await openSqliteStore({ path: ":memory:", clock, logger: silentLogger });
  const instance = () => createWebChat({ engine, store, settings: parseSettings(yaml), clock, webSecret, ...options });
  const chat = instance();
  const { inbox, received } = createTestInbox();
  await chat.adapter.start(inbox);

  const app = new Hono()
    .route("/", chat.routes)
    .onError((error, c) => c.text(error.code, 500, { "x-cause": encodeURIComponent(error.message) }));
  const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  onTestFinished(async () => {
    await chat.adapter.stop();
    server.close();
    await store.close();
  });

  const origin = `http://127.0.0.1:${server.address().port}`;
  // Replies go through another instance than the one that holds the connection.
  const { adapter } = instance();
  const addressOf = (to) => adapter.locate({ account: to.id });
  return {
    chat,
    clock,
    inbox,
    received,
    arrive: (link) => new Browser(origin).arrive(link),
    /** A widget, which sends a credential. */
    widget: (credential) => Object.assign(new Browser(origin), { credential }),
    reply: async (to, id, buttons = [], fields = {}) =>
      adapter.send({ id, markdown: id, buttons, address: await addressOf(to), ...fields }),
    draft: async (to, markdown) => adapter.draft({ markdown, address: await addressOf(to) }),
  };
}

class Browser {
  id = "unknown";
  cookie = "";

  constructor(readonly origin) {}

  async fetch(path, init = {}) {
    const headers = { cookie: this.cookie, "skillway-visitor": this.id, ...init.headers };
    if (this.credential !== undefined) headers["skillway-credential"] = this.credential;
    const response = await fetch(this.origin + path, { redirect: "manual", ...init, headers });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    return response;
  }

  async arrive(link) {
    if (link) this.landed = (await this.fetch(link)).headers.get("location");
    const { visitor } = await (await this.fetch("/v1/chat/visit", { method: "POST" })).json();
    return Object.assign(this, visitor);
  }

  /** 202, or the code of the error. */
  async post(fields, headers) {
    const body = JSON.stringify({ id: "m1", ...fields });
    const response = await this.fetch("/v1/chat/messages", { method: "POST", body, headers });
    return response.ok ? response.status : response.text();
  }

  say(text, fields, headers) {
    return this.post({ kind: "text", text, ...fields }, headers);
  }

  async listen(after = 0) {
    const { body } = await this.fetch(`/v1/chat/events?after=${after}`);
    const stream = { events: [], ids: () => stream.events.flatMap(({ entries = [] }) => entries.map(({ id }) => id)) };
    stream.ended = (async () => {
      let text = "";
      for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
        text += chunk;
        stream.events = [...text.matchAll(/^data: (.*)\n/gm)].map(([, data]) => JSON.parse(data));
      }
    })();
    await expect.poll(() => stream.events.length).toBeGreaterThan(0);
    return stream;
  }
}
