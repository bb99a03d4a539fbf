import { approvalsOf } from "../job/call-tree.ts";
import { reportSteps } from "../job/report.ts";
import type { Job } from "../model/job.ts";
import { maskParams } from "../model/mask.ts";
import type { Session } from "../model/session.ts";
import { withResult } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";

/** The session, once the person has been told where the job stands. */
export function knowing(session: Session, job: Job, skill: Skill | undefined): Session {
  const { id, title, call, end } = job;
  const others = (session.jobs ?? []).filter((each) => each.id !== id);
  const transcript = session.jobs?.find((each) => each.id === id)?.transcript;
  const about = {
    skill: job.skill,
    params: maskParams(skill?.input ?? {}, call.params, job.secrets),
    private: job.private,
  };
  if (!end) return { ...session, jobs: [{ ...about, id, title, waitingFor: waitingFor(job), transcript }, ...others] };

  const { envelope } = end;
  const steps = reportSteps(job).map(({ id, status }) => ({ id, status }));
  const outcome = envelope.status === "ok" ? { output: envelope.output } : { output: null, error: envelope.error.code };
  const stopping = session.stopping?.job === id ? undefined : session.stopping;
  return withResult(
    { ...session, jobs: others, stopping },
    { ...about, ...outcome, steps, files: envelope.files, unused: job.conversation?.rows?.unused },
  );
}

export function waitingFor(job: Job): string | undefined {
  return job.waiting ? String(approvalsOf(job).map(({ id }) => id)) : undefined;
}
