import { bundleSchema, type Change, LIMITS, largestBundle, type Registry, settingsSchema } from "@skillway/core";
import { Hono } from "hono";
import { z } from "zod";
import * as answers from "../answers/releases.ts";
import { operation } from "../openapi/operation.ts";
import { optionsOf, changeQuery as query } from "./change-options.ts";

/** Leaves room for base64 and JSON's escapes. The registry holds the bundle itself to its limit. */
const PUBLICATION_BYTES = LIMITS.bundleBytes + largestBundle("knowledge");

const version = z.string();
const publication = bundleSchema.extend({
  hold: z.boolean().default(false).describe("Publishes the version without serving it."),
  assume: z
    .array(bundleSchema.shape.manifest)
    .max(LIMITS.skills)
    .default([])
    .describe("For `dry_run`: manifests to take as published."),
});
const pin = z.strictObject({ range: z.union([z.string(), z.int().transform(String)], "must be a semver range") });
const canary = z.strictObject({ version, percent: z.number() });
const shadow = z.strictObject({ version });
const place = z.strictObject({ platform: z.string().optional() });
const promotion = place.extend({ version: version.optional() });
const rollback = place.extend({ version: version.optional().describe("Refuses to withdraw any other version.") });
const nothing = z.strictObject({});
const application = z.strictObject({ pins: settingsSchema.shape.pins, check: z.boolean().default(false) });

const headers = { "If-Match": "The skill's revision. The answer is 409 if someone has changed the skill since." };

/** All that one kind of change takes, but for the platform where the path gives it. */
type Fields<Action> = Omit<Change & { action: Action }, "action" | "platform">;

export function changeRoutes(registry: Registry): Hono {
  const routes = new Hono();

  const publish = {
    ...{ id: "publish", summary: "Publishes a version", body: publication, maxBytes: PUBLICATION_BYTES, query },
    answer: answers.publication,
    statuses: { 200: "It was published already, or this is a dry run.", 201: "It is a new version." },
  };
  routes.post(
    "/skills",
    operation(publish, async ({ body: { hold, assume, ...bundle }, query }, c) => {
      const published = await registry.publish(bundle, { ...optionsOf(c, query), hold, assume });
      if (published.created && !query.dry_run) c.status(201);
      return published;
    }),
  );

  const apply = { id: "apply", summary: "Sets many pins, or none if one is refused", answer: answers.applied };
  routes.post(
    "/apply",
    operation({ ...apply, body: application, query }, ({ body: { pins, check }, query }, c) =>
      registry.apply(pins, { ...optionsOf(c, query), dryRun: check || query.dry_run }),
    ),
  );

  function change<Action extends Change["action"]>(
    action: Action,
    summary: string,
    body?: z.ZodType<NoInfer<Fields<Action>> | undefined>,
  ) {
    const id = action.replace(/-(\w)/, (_, letter) => letter.toUpperCase());
    return operation({ id, summary, body, query, headers, answer: answers.change }, ({ body, query, param }, c) => {
      const asked = { action, platform: c.req.param("platform"), ...body } as Change;
      return registry.change(param("name"), asked, optionsOf(c, query));
    });
  }

  return routes
    .put("/skills/:name/pins/:platform", change("pin", "Pins a platform to a range of versions", pin))
    .delete(change("unpin", "Removes a pin"))
    .put("/skills/:name/canary/:platform", change("canary", "Starts a canary, or changes its share", canary))
    .delete(change("stop-canary", "Stops a canary, and leaves its version held"))
    .put("/skills/:name/shadow/:platform", change("shadow", "Starts a shadow", shadow))
    .delete(change("stop-shadow", "Stops a shadow, and leaves its version held"))
    .post(
      "/skills/:name/promote",
      change("promote", "Serves the canary, the shadow or a held version", promotion.optional()),
    )
    .post(
      "/skills/:name/rollback",
      change("rollback", "Withdraws the canary, or else the served version", rollback.optional()),
    )
    .post("/skills/:name/disable", change("disable", "Stops serving a skill", place.optional()))
    .post("/skills/:name/enable", change("enable", "Serves a disabled skill again", place.optional()))
    .post(
      "/skills/:name/retire",
      change("retire", "Takes a skill out of use, and keeps its history", nothing.optional()),
    )
    .post("/skills/:name/restore", change("restore", "Brings back a retired skill", nothing.optional()));
}
