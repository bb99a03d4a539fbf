// Vercel's Chat SDK, with its Redis state and the `queue` strategy. Its adapters read their own variables.
import { createSlackAdapter } from "@chat-adapter/slack";
import { createRedisState } from "@chat-adapter/state-redis";
import { serve } from "@hono/node-server";
import { Chat } from "chat";

const chat = new Chat({
  userName: "echo",
  adapters: { slack: createSlackAdapter() },
  state: createRedisState(),
  concurrency: "queue",
  logger: "error",
});
chat.onDirectMessage((thread, message) => thread.post(message.text));
await chat.initialize();

serve({ fetch: (request) => chat.webhooks.slack(request), port: 0, hostname: "127.0.0.1" }, ({ port }) =>
  console.log(port),
);
