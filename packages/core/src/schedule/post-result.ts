import { messageOf, SkillwayError } from "../base/errors.ts";
import { digest } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import type { Calls } from "../call/calls.ts";
import type { Jobs } from "../job/jobs.ts";
import { skillOfJob } from "../job/report.ts";
import { sayJob } from "../job/say-job.ts";
import type { NotifierParts } from "../mailbox/notifier.ts";
import { post } from "../mailbox/notifier.ts";
import { withHandles } from "../mailbox/postings.ts";
import type { SendAlert } from "../model/alert.ts";
import type { CallError } from "../model/envelope.ts";
import type { Job } from "../model/job.ts";
import { handlesOfPost } from "../model/posting.ts";
import type { Result } from "../model/result.ts";
import type { Settings } from "../model/settings.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import type { Logger } from "../ports/logger.ts";
import type { Registry } from "../registry/registry.ts";
import { firstPage, withNote } from "../reply/page.ts";
import { voiceFor } from "../reply/voice.ts";

export interface PostingParts extends NotifierParts {
  registry: Registry;
  calls: Pick<Calls, "files">;
  jobs: Jobs;
  alert: SendAlert;
  settings: Settings;
  logger: Logger;
}

/** Nobody can ask for the rest of a post, but the limits on a reply hold for it all the same. */
const ROOM = { rows: LIMITS.replyRows, characters: 15_000, marks: 1200 };

/** Posts what a trigger's job came to, or else alerts. Gives what went wrong, if anything did. Safe to repeat. */
export async function postResult(parts: PostingParts, job: Job): Promise<CallError | undefined> {
  const { trigger, end } = job;
  if (!trigger || !end) return undefined;
  const { envelope } = end;
  const undelivered =
    envelope.status === "ok" && trigger.to ? await deliver(parts, job, trigger.to, envelope) : undefined;
  await parts.jobs.forgetOutput(job);
  // A playbook may carry on past a step that failed.
  const [skipped] = envelope.steps?.flatMap(({ failed }) => failed) ?? [];
  const error = envelope.status === "error" ? envelope.error : (undelivered ?? skipped);
  if (error) await raise(parts, job, trigger.name, error, error !== undelivered && job.private);
  return error;
}

async function deliver(
  parts: PostingParts,
  job: Job,
  to: string,
  { params, output }: Pick<Result, "params" | "output">,
): Promise<CallError | undefined> {
  const { registry, settings } = parts;
  const voice = voiceFor(settings, { locale: settings.defaults.locale });
  // The job holds its output with the sensitive values masked, and so does the post (G11).
  const found = skillOfJob(job, await registry.catalogue());
  const skill = found && inLanguage(found, voice.language);
  const whole = await sayJob(voice, job, skill);
  const page = firstPage(whole, ROOM);
  const markdown = page ? withNote(page, voice.say("postCut", page.left)) : whole;
  const handles = skill
    ? handlesOfPost(skill, { skill: skill.name, params, output, private: job.private })
    : { actions: [] };
  const attached = { list: job.files ?? [], files: parts.calls.files, voice };
  try {
    const posted = await post(parts, to, digest([job.id, "result"]), ({ shared }, adapter) =>
      job.private && shared
        ? undefined
        : { ...withHandles(adapter, voice, { markdown, buttons: [] }, handles), attached },
    );
    return posted ? undefined : { code: "FORBIDDEN", message: "A private result is never posted to a channel." };
  } catch (error) {
    if (!(error instanceof SkillwayError) || error.code === "UNAVAILABLE") throw error;
    return { code: "UNDELIVERED", message: error.message };
  }
}

/** What a private call says of its failure is as private as its result (G11). */
async function raise(parts: PostingParts, job: Job, trigger: string, error: CallError, isPrivate: boolean) {
  const { alert, clock, logger } = parts;
  const { skill, version, platform } = job;
  const reason = isPrivate ? error.code : `${error.code}: ${error.message}`;
  logger.error({ trigger, skill, code: error.code, job: job.id }, "A trigger failed");
  const text = `The trigger ${trigger} failed to run ${skill}. ${reason}`;
  try {
    await alert(
      { text, event: "trigger-failed", trigger, skill, version, platform, reason, at: clock.now() },
      digest([job.id, "alert"]),
    );
  } catch (cause) {
    if (cause instanceof SkillwayError && cause.code === "UNAVAILABLE") throw cause;
    logger.error({ trigger, cause: messageOf(cause) }, "An alert couldn't be sent to channels.alerts");
  }
}
