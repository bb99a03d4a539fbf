import { escapeMarkdown } from "../base/escape.ts";
import { renderLargeMarkdown } from "../base/template.ts";
import type { KnowledgeOutput } from "../model/documents.ts";
import { type Execution, neverStarted } from "../model/envelope.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { translationFor } from "../model/skill/translation.ts";
import { sayFromDocuments } from "./passages.ts";
import { renderOutput } from "./plain-output.ts";
import type { Voice } from "./voice.ts";

type Worded = Pick<Skill, "title" | "reply" | "translations"> & Partial<Pick<Skill, "execution">>;

/** Figures come from the output alone, and a failure is worded here, so it can't pass for a result (G8). */
export async function sayResult(voice: Voice, skill: Worded, execution: Execution): Promise<string> {
  const { envelope, result } = execution;
  const translation = translationFor(skill, voice.language);
  const { title = skill.title, reply = skill.reply, choices } = translation ?? {};
  if (envelope.status === "error") {
    const { code, message } = envelope.error;
    if (result === "refusal") return escapeMarkdown(message);
    if (neverStarted(execution)) return voice.say("notStarted", { title, code });
    const phrase = result === "unknown" ? "outcomeUnknown" : code === "TIMEOUT" ? "timeout" : "fault";
    return voice.say(phrase, { title, code });
  }
  const { output, params } = envelope;
  // A template that trips over its data must not cost the person a result that they already have.
  const own = reply && (await renderLargeMarkdown(reply, { output, params, choices }).catch(() => ""));
  if (own) return own;
  const isFromDocuments = skill.execution?.runtime === "knowledge";
  return isFromDocuments
    ? sayFromDocuments(voice, title, output as KnowledgeOutput)
    : renderOutput(voice, output, translation);
}
