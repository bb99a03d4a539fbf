import type { JsonObject } from "../base/json.ts";
import type { Preparation } from "../call/preparation.ts";
import { noteSecrets } from "../call/scope.ts";
import { callerParams } from "../model/access.ts";
import type { NextPage } from "../model/envelope.ts";
import { filesIn } from "../model/file.ts";
import type { Problem } from "../model/form.ts";
import { isSensitive } from "../model/mask.ts";
import type { Condition } from "../model/query.ts";
import type { Session } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Provenance, Task } from "../model/task.ts";
import type { Timed } from "../model/timing.ts";
import { filesBeside, withAttachments } from "./attachments.ts";
import { isAnotherButton } from "./confirmation.ts";
import { unaskedDoubts } from "./connecting.ts";
import type { TurnContext } from "./context.ts";
import { drawsOnPrivate, forgottenValues, stillPressed, stillUnused, withoutDropped } from "./earlier-values.ts";
import { laterOf, refusalOfLater, withMovingDates } from "./later.ts";
import type { Reply } from "./reaction.ts";
import { reply, returnToTask } from "./reaction.ts";
import { rowsWanted } from "./rows.ts";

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

/** A request, put together with what was said of it before, and prepared. */
export interface PreparedRequest {
  /** The session that it met. */
  before: Session;
  /** The same without this skill's pending call, and with only the files that the request left. */
  session: Session;
  /** The message without the words that said when. */
  text: string;
  /** The pending call that it goes on from. */
  earlier: Task | undefined;
  prepared: Preparation;
  /** What was found wrong while its values were read. */
  problems: Problem[];
  /** What the session keeps of it if it has to wait. */
  task: Omit<Task, "awaiting" | "prompt">;
}

/** Gives a reply instead if the skill can't be used here, or at the time that was asked for. */
export async function prepareRequest(
  context: TurnContext,
  before: Session,
  request: ChatRequest,
  said: string,
): Promise<PreparedRequest | Reply> {
  const { skill, confirmed = false } = request;
  const pending = before.tasks.find((each) => each.skill === skill.name);
  const earlier = request.kind === "start" ? undefined : pending;
  const text = request.timed?.rest ?? said;
  const wanted = laterOf(context, request.timed, earlier);
  const { params, doubts, left } = valuesOf(context, before, request, pending);
  const session = { ...before, choice: undefined, files: left, tasks: before.tasks.filter((each) => each !== pending) };
  const mustConfirm = request.mustConfirm || pending?.mustConfirm;
  noteSecrets(context.scope, pending?.secrets ?? []);

  const refusal = refusalOf(context, skill) ?? (wanted && refusalOfLater(context, skill, wanted));
  if (refusal) {
    const call = { skill, params: {}, repairs: [], private: false };
    return returnToTask(context, reply(session, "refused", refusal, { call }));
  }

  // A change never leaves a part of its request out unasked, whatever its manifest says.
  const unused = confirmed ? [] : stillUnused(earlier, request.unused ?? [], text);
  const strayFiles = before.queued ? 0 : left.length + context.arrival.rejected.length;
  const isPartial = skill.effect !== "read" && unused.length + strayFiles > 0;
  const problems = [...doubts, ...forgottenValues(params, pending, text), ...unaskedDoubts(pending, request)];
  const found = await context.calls.prepareCall(context.scope, {
    ...{ skill, params, problems, reviewed: confirmed, exact: request.pressed?.params },
    // A call for later is always confirmed with its time, and again if that time has passed meanwhile.
    confirm: wanted ? !(confirmed && wanted.due) : !confirmed && (skill.confirm || mustConfirm === true || isPartial),
    private: request.private || pending?.private || drawsOnPrivate(before.results, request, text),
  });
  const rows = rowsWanted(context, { ...request, text }, earlier, unused);
  // A call that needs a connection has yet to have its values reviewed.
  const values = found.kind === "needsConnection" ? params : found.call.params;
  const pressed = request.kind === "start" ? request.pressed : stillPressed(pending, values);
  const page = request.page ?? (request.kind ? undefined : pending?.page);
  const call = { ...found.call, unused, rows, pressed, page };
  const later = wanted && withMovingDates(context, wanted, { ...call, params: values }, text, earlier);
  const task = {
    ...{ skill: skill.name, version: skill.version, params: values, private: call.private, unused, rows },
    ...{ mustConfirm, pressed, later, page, transcript: earlier?.transcript },
  };
  return { before, session, text, earlier, prepared: { ...found, call }, problems, task };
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
