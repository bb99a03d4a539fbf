import {
  bundleSchema,
  type Change,
  type ChangeOptions,
  checkValue,
  LIMITS,
  type Registry,
  SkillwayError,
  settingsSchema,
} from "@skillway/core";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { limitBody, readJson } from "../request.ts";
import type { ApplyResponse, ChangeResponse, PublishResponse } from "./protocol.ts";

declare module "hono" {
  interface ContextVariableMap {
    /** Who is making the request, for the audit log. Unset, it is the admin token's holder. */
    actor: string;
  }
}

/** Leaves room for base64 and JSON's escapes. The registry holds the bundle itself to its limit. */
const PUBLICATION_BYTES = 2 * LIMITS.bundleBytes;

const version = z.string();
const publication = bundleSchema.extend({ hold: z.boolean().default(false) });
const pin = z.strictObject({ range: z.union([z.string(), z.int().transform(String)], "must be a semver range") });
const canary = z.strictObject({ version, percent: z.number() });
const shadow = z.strictObject({ version });
const place = z.strictObject({ platform: z.string().optional() });
const promotion = place.extend({ version: version.optional() });
const application = z.strictObject({ pins: settingsSchema.shape.pins, check: z.boolean().default(false) });

/** Strict, so that a misspelt `dry_run` is refused rather than carried out. */
const flag = z.stringbool().optional();
const changeQuery = z.strictObject({ dry_run: flag, force: flag, reason: z.string().max(500).optional() });

/** Posted to, with a body that may be left out. */
type Verb = "promote" | "rollback" | "disable" | "enable" | "retire" | "restore";

export function changeRoutes(registry: Registry): Hono {
  const routes = new Hono();
  const answer = async (c: Context, change: Change) =>
    c.json<ChangeResponse>(await registry.change(c.req.param("name") ?? "", change, optionsOf(c)));

  routes.post("/skills", async (c) => {
    const { hold, ...bundle } = await readJson(c, publication, PUBLICATION_BYTES);
    const options = optionsOf(c);
    const published: PublishResponse = await registry.publish(bundle, { ...options, hold });
    return c.json(published, published.created && !options.dryRun ? 201 : 200);
  });

  routes.post("/apply", async (c) => {
    const { pins, check } = await readJson(c, application);
    const options = optionsOf(c);
    return c.json<ApplyResponse>(await registry.apply(pins, { ...options, dryRun: check || options.dryRun }));
  });

  const on = (c: Context) => ({ platform: c.req.param("platform") });
  routes
    .put("/skills/:name/pins/:platform", async (c) =>
      answer(c, { action: "pin", ...on(c), ...(await readJson(c, pin)) }),
    )
    .delete((c) => answer(c, { action: "unpin", ...on(c) }));
  routes
    .put("/skills/:name/canary/:platform", async (c) =>
      answer(c, { action: "canary", ...on(c), ...(await readJson(c, canary)) }),
    )
    .delete((c) => answer(c, { action: "stop-canary", ...on(c) }));
  routes
    .put("/skills/:name/shadow/:platform", async (c) =>
      answer(c, { action: "shadow", ...on(c), ...(await readJson(c, shadow)) }),
    )
    .delete((c) => answer(c, { action: "stop-shadow", ...on(c) }));

  const action = (name: Verb, body: z.ZodType<z.infer<typeof promotion>>) =>
    routes.post(`/skills/:name/${name}`, limitBody(), async (c) => {
      const isEmpty = (await c.req.raw.clone().arrayBuffer()).byteLength === 0;
      const given = isEmpty ? {} : await readJson(c, body);
      return answer(c, { action: name, ...given });
    });
  action("promote", promotion);
  for (const name of ["rollback", "disable", "enable"] as const) action(name, place);
  for (const name of ["retire", "restore"] as const) action(name, z.strictObject({}));

  return routes;
}

export function optionsOf(c: Context): ChangeOptions {
  // A flag with no value, as in `?dry_run`, is set.
  const query = Object.entries(c.req.query()).map(([key, value]) => [
    key,
    value || (key === "reason" ? undefined : "true"),
  ]);
  const { dry_run, force, reason } = checkValue(changeQuery, Object.fromEntries(query), "MALFORMED");
  return { actor: c.get("actor") ?? "admin-token", reason, dryRun: dry_run, force, revision: revisionOf(c) };
}

/** Takes the `ETag` as a proxy may have left it, or the bare number. */
function revisionOf(c: Context): number | undefined {
  const header = c.req.header("if-match");
  if (header === undefined || header === "*") return undefined;
  const [, revision] = /^(?:W\/)?"?(\d+)"?$/.exec(header) ?? [];
  if (!revision) throw new SkillwayError("MALFORMED", `If-Match must be the skill's revision, such as "3".`);
  return Number(revision);
}
