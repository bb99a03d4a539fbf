import { type Account, type Caller, type Engine, graphOf, playbookOf, randomId, SkillwayError } from "@skillway/core";
import { Hono } from "hono";
import { z } from "zod";
import { callerSchema, optional } from "../caller.ts";
import { type Admin, TOKEN_HOLDER } from "../console/admins.ts";
import { readJson, readQuery } from "../request.ts";
import type { ApprovalsResponse, DecisionResponse, GraphResponse, RunsResponse, RunView } from "./job-protocol.ts";

export type JobEngine = Pick<Engine, "registry" | "approvals" | "runs" | "run" | "identify">;

const decisionRequest = z.strictObject({
  decision: z.enum(["approve", "refuse"]),
  reason: optional(z.string().trim().max(1000)),
  approver: optional(callerSchema),
});
const graphQuery = z.strictObject({ version: z.string().optional() });
const runsQuery = z.strictObject({
  skill: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export function jobRoutes(engine: JobEngine): Hono {
  const routes = new Hono();

  routes.get("/approvals", async (c) => c.json<ApprovalsResponse>({ approvals: await engine.approvals.pending() }));

  routes.post("/approvals/:id", async (c) => {
    const { decision, reason, approver } = await readJson(c, decisionRequest);
    const caller = await approverOf(engine, c.get("admin"), approver);
    const id = c.req.param("id");
    await engine.approvals.decide(id, caller, { agreed: decision === "approve", reason, source: randomId() });
    return c.json<DecisionResponse>({ id, decision, by: { id: caller.id, name: caller.name, email: caller.email } });
  });

  routes.get("/skills/:name/graph", async (c) => {
    const [name, { version }] = [c.req.param("name"), readQuery(c, graphQuery)];
    const versions = (await engine.registry.catalogue()).histories.get(name)?.versions ?? [];
    const skill = versions.find((each) => version === undefined || each.version === version);
    const playbook = skill && playbookOf(skill);
    if (!playbook) throw new SkillwayError("NOT_FOUND", `There is no playbook ${name}${version ? ` ${version}` : ""}.`);
    const { concurrency, timeout: deadlineMs } = playbook;
    return c.json<GraphResponse>({
      skill: name,
      version: skill.version,
      steps: graphOf(skill),
      concurrency,
      deadlineMs,
    });
  });

  routes.get("/runs", async (c) => c.json<RunsResponse>({ runs: await engine.runs(readQuery(c, runsQuery)) }));

  routes.get("/runs/:id", async (c) => {
    const run = await engine.run(c.req.param("id"));
    if (!run) throw new SkillwayError("NOT_FOUND", "There is no such run. Runs are kept for 7 days.");
    return c.json<RunView>(run);
  });

  return routes;
}

/** `caller` is the admin as their sign-in identified them. Without it, only `members` can give them roles. */
async function approverOf(engine: JobEngine, admin: Admin & { caller?: Caller }, named: Account | undefined) {
  const { id, name, email, caller } = admin;
  if (id !== TOKEN_HOLDER.id) {
    if (named)
      throw new SkillwayError("FORBIDDEN", "You are signed in, so you decide as yourself: leave out approver.");
    return caller ?? engine.identify({ id, name, email, standing: "signed-in" });
  }
  if (!named) throw new SkillwayError("MALFORMED", "approver: is required, since the admin token names nobody.");
  return engine.identify(named);
}
