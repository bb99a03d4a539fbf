import { silentLogger } from "@skillway/core";
import { Hono } from "hono";
import { expect, it } from "vitest";
import { answerError } from "../errors.ts";
import { refuseOtherOrigins } from "./origin.ts";

it.each([
  [undefined, 200],
  ["https://bot.example.com", 200],
  ["http://localhost:6274", 200],
  ["vscode-file://vscode-app", 200],
  ["http://bot.example.com", 403],
  ["https://localhost.example.com", 403],
  ["http://other.example.com", 403],
  ["null", 403],
])("answers the origin %s with %i, whatever the host", async (origin, status) => {
  const guard = refuseOtherOrigins([undefined, "https://bot.example.com/"]);
  const app = new Hono().onError(answerError(silentLogger)).get("/", guard, (c) => c.text(""));
  expect((await app.request("http://other.example.com/", { headers: origin ? { origin } : {} })).status).toBe(status);
});
