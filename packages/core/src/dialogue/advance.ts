import type { JsonObject } from "../base/json.ts";
import { paragraphs } from "../base/markdown.ts";
import { noteSecrets } from "../call/scope.ts";
import { callerParams } from "../model/access.ts";
import { headerOf } from "../model/call.ts";
import { failedExecution, type NextPage } from "../model/envelope.ts";
import { filesIn } from "../model/file.ts";
import type { Problem } from "../model/form.ts";
import { isSensitive } from "../model/mask.ts";
import type { Condition } from "../model/query.ts";
import type { Provenance, Session, Task } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Timed } from "../model/timing.ts";
import { sayProblem } from "../reply/problems.ts";
import { sayResult } from "../reply/result.ts";
import { filesBeside, withAttachments } from "./attachments.ts";
import { askToConfirm, isAnotherButton, sayDisplaced } from "./confirmation.ts";
import { allSaid, askToConnect, taskAwaiting, unaskedDoubts } from "./connecting.ts";
import type { TurnContext } from "./context.ts";
import {
  drawsOnPrivate,
  forgottenValues,
  secretsAmong,
  stillPressed,
  stillUnused,
  withEnded,
  withoutDropped,
} from "./earlier-values.ts";
import { type CallQuestion, errorsOf, withForm } from "./form-offer.ts";
import { askWhen, laterOf, refusalOfLater, withMovingDates } from "./later.ts";
import { askForInput } from "./prompts.ts";
import type { CallToRun, Reply } from "./reaction.ts";
import { reply, returnToTask } from "./reaction.ts";
import { rowsWanted } from "./rows.ts";

/** The pending call, and those that it interrupted. */
const MOST_TASKS = 3;

/** A call as the conversation has it so far. */
export interface ChatRequest extends Provenance {
  /** `start` begins afresh, where a correction builds on what was said before. */
  kind?: "start" | "set";
  skill: Skill;
  params: JsonObject;
  problems: readonly Problem[];
  unused?: readonly string[] | undefined;
  where?: Condition[] | undefined;
  timed?: Timed | undefined;
  /** The person has just said yes to exactly this. */
  confirmed?: boolean;
  page?: NextPage | undefined;
  /** It was tried, and found that a connection had ended. */
  hasLapsed?: boolean;
}

/** Takes a request as far as it can go, and puts what stands in its way to the person. */
export async function advance(
  context: TurnContext,
  before: Session,
  request: ChatRequest,
  said: string,
): Promise<Reply | CallToRun> {
  const { skill, confirmed = false } = request;
  const { voice } = context;
  const task = before.tasks.find((each) => each.skill === skill.name);
  const earlier = request.kind === "start" ? undefined : task;
  const text = request.timed?.rest ?? said;
  const wanted = laterOf(context, request.timed, earlier);
  const { params, doubts, left } = valuesOf(context, before, request, task);
  const session = { ...before, choice: undefined, files: left, tasks: before.tasks.filter((each) => each !== task) };
  const mustConfirm = request.mustConfirm || task?.mustConfirm;
  noteSecrets(context.scope, task?.secrets ?? []);

  const refusal = refusalOf(context, skill) ?? (wanted && refusalOfLater(context, skill, wanted));
  if (refusal) {
    const call = { skill, params: {}, repairs: [], private: false };
    return returnToTask(context, reply(session, "refused", refusal, { call }));
  }

  // A change never leaves a part of its request out unasked, whatever its manifest says.
  const unused = confirmed ? [] : stillUnused(earlier, request.unused ?? [], text);
  const strayFiles = before.queued ? 0 : left.length + context.arrival.rejected.length;
  const isPartial = skill.effect !== "read" && unused.length + strayFiles > 0;
  const problems = [...doubts, ...forgottenValues(params, task, text), ...unaskedDoubts(task, request)];
  const found = await context.calls.prepareCall(context.scope, {
    ...{ skill, params, problems, reviewed: confirmed, exact: request.pressed?.params },
    // A call for later is always confirmed with its time, and again if that time has passed meanwhile.
    confirm: wanted ? !(confirmed && wanted.due) : !confirmed && (skill.confirm || mustConfirm === true || isPartial),
    private: request.private || task?.private || drawsOnPrivate(before.results, request, text),
  });
  const rows = rowsWanted(context, { ...request, text }, earlier, unused);
  // A call that needs a connection has yet to have its values reviewed.
  const values = found.kind === "needsConnection" ? params : found.call.params;
  const pressed = request.kind === "start" ? request.pressed : stillPressed(task, values);
  const page = request.page ?? (request.kind ? undefined : task?.page);
  const call = { ...found.call, unused, rows, pressed, page };
  const prepared = { ...found, call };
  const transcript = earlier?.transcript;
  const later = wanted && withMovingDates(context, wanted, { ...call, params: values }, text, earlier);

  const end = (done: Reply) => returnToTask(context, { ...done, call });
  const ask = async (asking: CallQuestion, quoted: string | undefined) => {
    const { awaiting } = asking;
    const offered = await withForm(context, call, earlier?.form, asking);
    const prompt = { ...offered.prompt, private: offered.prompt.private || call.private };
    const open: Task = {
      ...{ skill: skill.name, version: skill.version, params: values, private: call.private, unused, rows },
      ...{ awaiting, prompt, form: offered.form, mustConfirm, pressed, transcript, later, page },
      summary: awaiting.kind === "confirmation" ? quoted : undefined,
      secrets: secretsAmong(values, context.scope.secrets),
    };
    // A link takes up one call.
    const rival = awaiting.kind === "connection" ? taskAwaiting(session, awaiting.connection) : undefined;
    const tasks = [open, ...session.tasks.filter((each) => each !== rival)];
    const crowdedOut = [...tasks.splice(MOST_TASKS), ...(rival ? [rival] : [])].map(
      (each) => context.skillOf(each)?.title ?? each.skill,
    );
    const markdown = paragraphs(
      sayDisplaced(context, before, call, text),
      ...crowdedOut.map((title) => context.say("replaced", { title })),
    );
    return reply({ ...session, tasks, ...(quoted && { hasQuoted: true }) }, "asked", markdown, { call, prompt });
  };

  switch (prepared.kind) {
    case "ready":
    case "needsApproval":
      return { kind: "call", session, call, prepared, transcript, later };
    case "needsConfirmation": {
      if (later && !later.due) {
        const awaiting = { kind: "params" as const, asked: [], missing: [] };
        return ask({ awaiting, prompt: askWhen(context, skill, later), errors: {} }, undefined);
      }
      const prompt = askToConfirm(context, before, prepared, later);
      const awaiting = { kind: "confirmation", askedAt: context.situation.now, tracked: true } as const;
      return ask({ awaiting, prompt, errors: {} }, prepared.summary);
    }
    case "needsConnection": {
      const hasEnded = request.hasLapsed && prepared.missing.why === "new";
      const missing = hasEnded ? { ...prepared.missing, why: "ended" as const } : prepared.missing;
      if (!context.canWhisper) return end(reply(session, "refused", context.say("connectInPrivate", missing)));
      const said = request.kind === "start" ? text : allSaid(task, text);
      const awaiting = { kind: "connection", connection: missing.name, problems, text: said } as const;
      return ask({ awaiting, prompt: await askToConnect(context, skill, missing), errors: {} }, undefined);
    }
    case "needsInput": {
      const [problem] = prepared.problems;
      if (problem?.kind === "unknown-parameter")
        return end(reply(session, "refused", sayProblem(voice, skill, problem)));
      const { asked, prompt } = askForInput(voice, prepared);
      const missing = [...new Set([...prepared.missing, ...asked])];
      const errors = errorsOf(voice, prepared);
      return ask({ awaiting: { kind: "params", asked, missing }, prompt, errors }, prepared.question?.message);
    }
    case "failed": {
      const { at, failure } = prepared;
      if (at === "choices") {
        return end(
          reply(session, "failed", context.say("noChoices", { title: skill.title, code: failure.error.code })),
        );
      }
      const execution = failedExecution(headerOf(call, context.scope.requestId), failure);
      const after = withEnded(session, { call, execution, secrets: [...context.scope.secrets] });
      return end(reply(after, "failed", await sayResult(voice, skill, execution), { envelopes: [execution.envelope] }));
    }
  }
}

/** The request's values with the files that it takes, and the files that it leaves. A yes takes none that it wasn't shown. */
function valuesOf({ arrival }: TurnContext, before: Session, request: ChatRequest, task: Task | undefined) {
  const { skill, confirmed } = request;
  const isAfresh = request.kind === "start";
  const given = withoutDropped(skill, request.params, isAfresh ? undefined : task);
  // A request that is said again keeps its files. One row's photo doesn't go to the next row.
  const held = filesIn([before.files, isAfresh && !isAnotherButton(task, request.pressed) && task?.params]);
  const asked = task?.awaiting.kind === "params" ? task.awaiting.asked : [];
  const { params, problems } = confirmed
    ? { params: given, problems: [] }
    : withAttachments(skill.input, given, { arrived: arrival.files, held, asked });
  const unsolved = request.problems.filter(({ param }) => filesIn(params[param]).length === 0);
  return { params, doubts: [...unsolved, ...problems], left: filesBeside([...held, ...arrival.files], params) };
}

/** What keeps a permitted skill from being used here, in words for the person. */
function refusalOf(context: TurnContext, skill: Skill): string | undefined {
  const { title } = skill;
  const [field] = callerParams(skill, context.caller).lacking;
  if (field) return context.say("needsIdentity", { title, field: field.replace(/^claims\./, "") });
  const isForCallerAlone = skill.private || isSensitive(skill.output);
  return isForCallerAlone && !context.canWhisper ? context.say("needsPrivacy", { title }) : undefined;
}
