import type { JsonObject } from "../base/json.ts";
import { LIMITS, MB } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import { filesBeside } from "../dialogue/attachments.ts";
import type { TurnContext } from "../dialogue/context.ts";
import type { Reply } from "../dialogue/reaction.ts";
import type { Phrase } from "../language/en/phrases.ts";
import type { Rejection, StoredFile } from "../model/file.ts";
import { filesIn } from "../model/file.ts";
import { accepts, fileParametersOf, takesFiles } from "../model/skill/file-parameter.ts";
import { labelOf } from "../model/skill/label.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Turn } from "./parts.ts";

const PHRASE_FOR = {
  unwanted: "filesUnwanted",
  anonymous: "filesAnonymous",
  unsupported: "files",
  tooMany: "filesTooMany",
  tooLarge: "filesTooLarge",
  allowance: "filesOverAllowance",
  unfetched: "filesUnfetched",
} satisfies Record<Rejection, Phrase>;

const MOST_TRIES = 3;

interface StrayFiles {
  /** Those that a later request may take. */
  held: StoredFile[] | undefined;
  /** The names of those that the turn left out. */
  unused: string[];
  markdown: string;
}

/**
 * Accounts for each file that no call took (G10). One that came with no request waits for the next. One that a call
 * passed over is named and let go, so that it can't slip into some later request.
 */
export function strayFilesOf({ context, before, understanding: { action } }: Turn, done: Reply): StrayFiles {
  const { files: arrived, rejected } = context.arrival;
  const { call, session } = done;
  const replaced = before.tasks.find(({ skill }) => skill === call?.skill.name)?.params;
  const taken = [call?.params, done.envelopes?.map(({ params }) => params), session.tasks.map(({ params }) => params)];
  const left = filesBeside(filesIn([session.files, arrived, replaced]), taken);

  const offered = new Set(
    done.prompt?.options.flatMap(({ answer }) => (answer.kind === "set" ? Object.values(answer.params) : [])),
  );
  const isSpokenFor =
    session.queued !== undefined || session.choice !== undefined || left.some(({ id }) => offered.has(id));
  const isOver = !isSpokenFor && (call !== undefined || action.kind === "cancel");
  const waiting = isOver || isSpokenFor ? [] : filesBeside(arrived, taken);
  const dropped = isOver && (call || arrived.length > 0) ? left : [];

  const refusals = Object.entries(PHRASE_FOR).map(([cause, phrase]) => {
    const files = rejected.flatMap(({ name, why }) => (why === cause ? name : []));
    return files.length > 0 && context.say(phrase, { files, most: LIMITS.files, megabytes: LIMITS.fileBytes / MB });
  });
  return {
    held: isOver || left.length === 0 ? undefined : left.slice(-LIMITS.files),
    unused: [...rejected, ...dropped, ...waiting].map(({ name }) => name),
    markdown: paragraphs(
      ...refusals,
      sayWhereToAttach(context, done),
      sayDropped(context, call?.skill, dropped, replaced),
      sayHeld(context, waiting, done),
    ),
  };
}

/** Such a platform may not even mention a file that it withholds, so this is said as soon as one is missing. */
function sayWhereToAttach(
  context: TurnContext,
  {
    call,
    prompt,
    session: {
      tasks: [task],
    },
  }: Reply,
): string | undefined {
  const { place, arrival } = context;
  if (!place.shared || !place.capabilities.filesOnlyDirect) return undefined;
  const asked = task?.prompt === prompt && task?.awaiting.kind === "params" ? task.awaiting.asked : [];
  const isAsked = call && fileParametersOf(call.skill.input).some(({ name }) => asked.includes(name));
  const wasWithheld = arrival.rejected.some(({ why }) => why === "unsupported") && context.permitted().some(takesFiles);
  return isAsked || wasWithheld ? context.say("filesOnlyDirect") : undefined;
}

function sayDropped(
  context: TurnContext,
  skill: Skill | undefined,
  files: StoredFile[],
  replaced?: JsonObject,
): string {
  const parameters = skill ? fileParametersOf(skill.input) : [];
  const [first] = parameters;
  const mistyped = files.filter((file) => first && !parameters.some((each) => accepts(each, file)));
  const others = filesBeside(files, mistyped);
  // Pasted pictures all have one name, so the name alone doesn't say which of two was kept.
  const areEarlier = filesBeside(others, replaced ?? {}).length === 0;
  const label = first && labelOf(first.name, skill?.input.properties?.[first.name]);
  return paragraphs(
    mistyped.length > 0 && context.say("filesMistyped", { label, types: first?.accept, files: mistyped }),
    others.length > 0 && context.say("filesUnused", { files: others, areEarlier }),
  );
}

function sayHeld(context: TurnContext, files: StoredFile[], { markdown, prompt }: Reply): string | undefined {
  if (files.length === 0) return undefined;
  const takers = markdown || prompt ? [] : context.permitted().filter(takesFiles).slice(0, MOST_TRIES);
  return context.say("filesHeld", { files, tries: takers.map(({ examples, title }) => examples[0] ?? title) });
}
