import { type Account, barrierTo, type Engine, graphOf, playbookOf, randomId, SkillwayError } from "@skillway/core";
import { Hono } from "hono";
import { z } from "zod";
import * as answers from "../answers/jobs.ts";
import { callerSchema, optional } from "../caller.ts";
import { type Admin, TOKEN_HOLDER } from "../console/admins.ts";
import { download } from "../file-routes.ts";
import { bytesOperation, operation } from "../openapi/operation.ts";

export type JobEngine = Pick<Engine, "registry" | "approvals" | "runs" | "run" | "triggers" | "identify" | "files">;

/** Any text that differs from the requester's address would count as another person. */
const address = z.email().optional();

const decisionRequest = z.strictObject({
  decision: z.enum(["approve", "refuse"]),
  reason: optional(z.string().trim().max(1000)),
  approver: optional(
    callerSchema.refine(({ email }) => address.safeParse(email).success, {
      path: ["email"],
      error: "must be an email address, such as ada@example.com",
    }),
  ).describe("Required with the admin token, which names nobody."),
});
const graphQuery = z.strictObject({ version: z.string().optional() });
const runsQuery = z.strictObject({
  skill: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

const LIST_APPROVALS = {
  id: "listApprovals",
  summary: "Lists the requests that await a decision, oldest first",
  answer: z.object({ approvals: z.array(answers.approval) }),
};
const DECIDE = {
  id: "decide",
  summary: "Approves or refuses a request",
  body: decisionRequest,
  answer: answers.decision,
};
const GET_FILE = {
  id: "downloadApprovalFile",
  summary: "Gives a file among the values of a request that awaits a decision",
};
const GET_GRAPH = { id: "getGraph", summary: "Gives a playbook's steps", query: graphQuery, answer: answers.graph };
const LIST_RUNS = {
  id: "listRuns",
  summary: "Lists the runs of the last 7 days, newest first",
  query: runsQuery,
  answer: z.object({ runs: z.array(answers.run) }),
};
const GET_RUN = { id: "getRun", summary: "Gives one run", answer: answers.run };
const LIST_TRIGGERS = {
  id: "listTriggers",
  summary: "Lists the triggers of skillway.yaml, with their next and last runs",
  answer: z.object({ triggers: z.array(answers.trigger) }),
};

export function jobRoutes(engine: JobEngine): Hono {
  const routes = new Hono();

  routes.get(
    "/approvals",
    operation(LIST_APPROVALS, async (_, c) => {
      const admin = c.get("admin");
      // An approver is shown no more than a card or `!approvals` would show them.
      const decider = admin?.caller && !admin.rights.includes("admin") ? admin.caller : undefined;
      return { approvals: await engine.approvals.pending(decider) };
    }),
  );

  routes.post(
    "/approvals/:id",
    operation(DECIDE, async ({ body: { decision, reason, approver }, param }, c) => {
      const caller = await approverOf(engine, c.get("admin"), approver);
      const id = param("id");
      await engine.approvals.decide(id, caller, { agreed: decision === "approve", reason, source: randomId() });
      return { id, decision, by: { id: caller.id, name: caller.name, email: caller.email } };
    }),
  );

  routes.get(
    "/approvals/:id/files/:file",
    bytesOperation(GET_FILE, async (c) => {
      const admin = c.get("admin");
      const approval = (await engine.approvals.pending()).find(({ id }) => id === c.req.param("id"));
      // The admin token may decide in anyone's name.
      if (approval && admin.id !== TOKEN_HOLDER.id && barrierTo(await approverOf(engine, admin, undefined), approval))
        throw new SkillwayError("FORBIDDEN", "A request's files are for those who may decide it.");
      const files = approval ? await engine.files.forApprover(approval) : [];
      const file = files.find(({ id }) => id === c.req.param("file"));
      return download(c, file && (await engine.files.read(file.id)));
    }),
  );

  routes.get(
    "/skills/:name/graph",
    operation(GET_GRAPH, async ({ query: { version }, param }) => {
      const name = param("name");
      const versions = (await engine.registry.catalogue()).histories.get(name)?.versions ?? [];
      const skill = versions.find((each) => version === undefined || each.version === version);
      const playbook = skill && playbookOf(skill);
      if (!playbook)
        throw new SkillwayError("NOT_FOUND", `There is no playbook ${name}${version ? ` ${version}` : ""}.`);
      const { concurrency, timeout: deadlineMs } = playbook;
      return { skill: name, version: skill.version, steps: graphOf(skill), concurrency, deadlineMs };
    }),
  );

  routes.get(
    "/runs",
    operation(LIST_RUNS, async ({ query }) => ({ runs: await engine.runs(query) })),
  );

  routes.get(
    "/runs/:id",
    operation(GET_RUN, async ({ param }) => {
      const run = await engine.run(param("id"));
      if (!run) throw new SkillwayError("NOT_FOUND", "There is no such run. Runs are kept for 7 days.");
      return run;
    }),
  );

  routes.get(
    "/triggers",
    operation(LIST_TRIGGERS, async () => ({ triggers: await engine.triggers.list() })),
  );

  return routes;
}

/** `caller` is the admin as their sign-in identified them. Without it, only `members` can give them roles. */
async function approverOf(engine: JobEngine, admin: Admin, named: Account | undefined) {
  const { id, name, email, caller } = admin;
  if (id !== TOKEN_HOLDER.id) {
    if (named)
      throw new SkillwayError("FORBIDDEN", "You are signed in, so you decide as yourself: leave out approver.");
    return caller ?? engine.identify({ id, name, email, standing: "signed-in" });
  }
  if (!named) throw new SkillwayError("MALFORMED", "approver: is required, since the admin token names nobody.");
  return engine.identify(named);
}
