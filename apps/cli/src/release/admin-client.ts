import { type ErrorCode, type Json, messageOf, SECOND, SkillwayError } from "@skillway/core";
import { createLocalAdmin } from "@skillway/server";
import { z } from "zod";
import { customPlatforms } from "../project/custom-platforms.ts";
import { namesLlm } from "../project/environment.ts";
import { operatorOf } from "../project/operator.ts";
import type { Project } from "../project/project.ts";
import { openEngine } from "../wiring/engine.ts";
import type { Lifetime } from "../wiring/lifetime.ts";
import { openStore } from "../wiring/store.ts";

const TIMEOUT = 120 * SECOND;
const refusal = z.object({ error: z.object({ code: z.custom<ErrorCode>(), message: z.string() }) });

export interface AdminRequest {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** The parts of the path below `/v1/admin`. */
  path: string[];
  query?: Record<string, string | boolean | undefined>;
  body?: object | undefined;
}

/** The admin API. The command line goes through it on this machine too, so an action is the same everywhere. */
export type AdminClient = <T = Json>(request: AdminRequest) => Promise<T>;

export async function localAdmin(project: Project, lifetime: Lifetime) {
  const store = await openStore(project, lifetime);
  // The model is only opened when a prompt skill runs.
  const engine = { ...openEngine(project, lifetime, store), hasLlm: namesLlm(project.variables) };
  for (const platform of await customPlatforms(store.records)) engine.registry.addPlatform(platform);
  const app = createLocalAdmin({ ...project, engine, store, actor: operatorOf(project).id });
  return { store, engine, admin: clientOf("http://localhost", (url, init) => app.request(url, init)) };
}

export function remoteAdmin({ variables, network }: Project, server: string): AdminClient {
  const token = variables.SKILLWAY_ADMIN_TOKEN;
  if (!token)
    throw new SkillwayError("INVALID_SETTINGS", "--url needs SKILLWAY_ADMIN_TOKEN, the server's admin token.");
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return clientOf(`${server.replace(/\/+$/, "")}/v1/admin`, (url, init) =>
    network.fetch(url, { ...init, headers, redirect: "error", signal: AbortSignal.timeout(TIMEOUT) }).catch((error) => {
      throw new SkillwayError("UNAVAILABLE", `${server} can't be reached: ${messageOf(error.cause ?? error)}`);
    }),
  );
}

function clientOf(base: string, send: (url: URL, init: RequestInit) => Response | Promise<Response>): AdminClient {
  return async <T>({ method, path, query = {}, body }: AdminRequest) => {
    const url = new URL([base, ...path.map(encodeURIComponent)].join("/"));
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, String(value));
    const response = await send(url, { method, body: body ? JSON.stringify(body) : null });
    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok && answer !== undefined) return answer as T;
    const { error } = refusal.safeParse(answer).data ?? {};
    if (error?.code === "UNAUTHENTICATED") {
      throw new SkillwayError(error.code, `SKILLWAY_ADMIN_TOKEN isn't the admin token of ${url.origin}.`);
    }
    if (error) throw new SkillwayError(error.code, error.message);
    throw new SkillwayError(
      "UNAVAILABLE",
      `${url.origin} answered ${response.status}, and not as Skillway's admin API.`,
    );
  };
}
