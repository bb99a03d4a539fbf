import { describeTuning, type RouterReport, tuningSchema } from "@skillway/core";
import { z } from "zod";
import type { AdminRequest } from "../release/admin-client.ts";
import { inert } from "../terminal/style.ts";
import { table } from "../terminal/table.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { adminCommand, callAdmin } from "./admin-command.ts";
import { type Program, parsedBy, reasonOption } from "./options.ts";
import { percent } from "./release.ts";

const LISTED_DIFFERENCES = 10;
const { model, llm, topK, threshold, steps, tokenBudget } = tuningSchema.shape;
const numeric = (schema: z.ZodOptional<z.ZodNumber>) => z.coerce.number("must be a number").pipe(schema.unwrap());

/** The commands that release a model or router settings. */
export function routerCommands(program: Program, terminal: Terminal): void {
  const group = program.command("router").description("release a change of model or router settings") as Program;
  const changeCommand = (name: string, description: string) =>
    adminCommand(group, name, description)
      .option("--dry-run", "show what would change, and change nothing")
      .addOption(reasonOption());
  const trialCommand = (name: string, description: string) =>
    changeCommand(name, description)
      .option("--model <name>", "another model of the same server", parsedBy(model.unwrap()))
      .option("--llm <when>", "always, unsure or never", parsedBy(llm.unwrap()))
      .option("--top-k <number>", "how many candidates recall keeps", parsedBy(numeric(topK)))
      .option("--threshold <score>", "from 0 to 1", parsedBy(numeric(threshold)))
      .option("--steps <number>", "the most LLM rounds for one message", parsedBy(numeric(steps)))
      .option("--token-budget <number>", "the most tokens in a prompt", parsedBy(numeric(tokenBudget)));

  type Options = ReturnType<ReturnType<typeof changeCommand>["opts"]>;
  const change = (method: AdminRequest["method"], action: string) => async (options: Options) => {
    const { url, json, dryRun, reason, ...body } = options;
    const request = { method, path: ["router", action], query: { dry_run: dryRun, reason }, body };
    await callAdmin(program, terminal, options, request, describe);
  };

  adminCommand(group, "status", "show what is served, and how a trial is doing").action(async (options) => {
    await callAdmin(program, terminal, options, { method: "GET", path: ["router"] }, describe);
  });
  trialCommand("shadow", "decide each message a second time, and compare").action(change("PUT", "shadow"));
  trialCommand("canary", "give the shadow's settings, or these, to a share of the callers")
    .requiredOption("--percent <share>", "the share of callers", parsedBy(percent))
    .action(change("PUT", "canary"));
  changeCommand("promote", "serve the trial's settings to everyone").action(change("POST", "promote"));
  changeCommand("rollback", "end the trial, or else undo the last promotion").action(change("POST", "rollback"));
  changeCommand("reset", "go back to skillway.yaml and the environment").action(change("POST", "reset"));
}

function describe({ served, trial, withdrawal }: RouterReport): string {
  const serving = `Served: ${inert(describeTuning(served))}`;
  if (withdrawal) {
    const { tuning, actor, actorName = actor, reason } = withdrawal;
    return `${serving}\n${inert(`${describeTuning(tuning)} was withdrawn by ${actorName}${reason ? `: ${reason}` : "."}`)}`;
  }
  if (!trial) return serving;
  const { arms, compared, agreed, skipped, differences } = trial;
  const isShadow = trial.percent === null;
  const header = [
    "",
    "Turns",
    "By LLM",
    "LLM faults",
    "Declined",
    "Tokens",
    ...(isShadow ? [] : ["Completed", "Failed"]),
  ];
  const rows = Object.entries(arms).map(([side, { turns, byLlm, llmFaults, declines, tokens, completed, failed }]) =>
    [side, turns, byLlm, llmFaults, declines, tokens, completed, failed].map(String),
  );
  const listed = differences
    .slice(0, LISTED_DIFFERENCES)
    .flatMap(({ text, trace, fields }) => [
      text === undefined ? `Trace ${trace}` : JSON.stringify(text),
      ...fields.map((field) => `  ${field.path}: ${field.served} → ${field.candidate}`),
    ]);
  return [
    serving,
    `${isShadow ? "Shadow" : `Canary at ${trial.percent}%`}: ${inert(describeTuning(trial.tuning))}`,
    "",
    table([header, ...rows], header.map(Boolean)),
    ...(isShadow ? ["", `Agreed on ${agreed} of ${compared}, and skipped ${skipped}.`, ...listed.map(inert)] : []),
  ].join("\n");
}
