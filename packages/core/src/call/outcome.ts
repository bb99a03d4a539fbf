import type { JsonObject } from "../base/json.ts";
import { renderText } from "../base/template.ts";
import { NO_SUCH_PASSAGE } from "../model/documents.ts";
import type { CallOutcome, Execution } from "../model/envelope.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { validator } from "../params/index.ts";
import type { Attempt } from "../ports/runtime.ts";

export interface Judgement {
  outcome: CallOutcome;
  result: Execution["result"];
}

const fail = (result: Execution["result"], code: string, message: string): Judgement => ({
  result,
  outcome: { status: "error", error: { code, message } },
});

/** A skill whose caller has no tokens left, or names no passage, is no more at fault than one with an error of its own. */
const OWN_REFUSALS: Partial<Record<string, string>> = { prompt: "RATE_LIMITED", knowledge: NO_SUCH_PASSAGE };

function isRefusal({ errors, execution }: Skill, attempt: Attempt): boolean {
  if (attempt.kind !== "threw" || attempt.code === undefined) return false;
  return Object.hasOwn(errors, attempt.code) || OWN_REFUSALS[execution.runtime] === attempt.code;
}

/** Whether trying again may help: after a crash, a network error, or one that the skill marked `retryable`. */
export function isPassing(skill: Skill, attempt: Attempt): boolean {
  if (attempt.kind === "faulted") return attempt.code === "CRASHED";
  return attempt.kind === "threw" && attempt.retryable && !isRefusal(skill, attempt);
}

/** Whether the service turned the call's credentials away. */
export function isUnauthorized(attempt: Attempt): boolean {
  return attempt.kind === "faulted"
    ? attempt.unauthorized === true
    : attempt.kind === "threw" && attempt.code === "HTTP_401";
}

/** What a call's last attempt comes to. `skill.effect` is that of the handler that ran. */
export function judge(skill: Skill, params: JsonObject, attempt: Attempt): Judgement {
  const broke = (code: string, message: string) =>
    skill.effect === "write" && code !== "NOT_STARTED"
      ? fail("unknown", code, `${message.replace(/\.?$/, ".")} The write may have taken effect, and was not retried.`)
      : fail("fault", code, message);

  switch (attempt.kind) {
    case "returned": {
      const [problem] = skill.output ? validator(skill.output)(attempt.value) : [];
      if (!problem) return { result: "ok", outcome: { status: "ok", output: attempt.value } };
      const rule = problem.kind === "invalid" ? problem.rule : "isn't allowed";
      return broke("INVALID_OUTPUT", `The output doesn't match its schema: ${problem.param || "it"} ${rule}.`);
    }
    case "threw": {
      const { code = "", message } = attempt;
      if (!isRefusal(skill, attempt)) return broke("SKILL_ERROR", code ? `${code}: ${message}` : message);
      return fail(
        "refusal",
        code,
        renderText(skill.errors[code] ?? "", { params, error: { code, message } }) || message || code,
      );
    }
    case "faulted": {
      const lostWrite = skill.effect === "write" && attempt.code === "CRASHED";
      return broke(lostWrite ? "OUTCOME_UNKNOWN" : attempt.code, attempt.message);
    }
  }
}
