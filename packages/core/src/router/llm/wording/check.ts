import type { Session } from "../../../model/session.ts";
import type { Skill } from "../../../model/skill/manifest.ts";
import { type Round, refsOf, type Transcript } from "../../../model/transcript.ts";
import type { Question } from "../../decision.ts";
import type { ModelPrompt } from "../prompt.ts";
import { inventedFigures } from "./figures.ts";
import { wordsAsMarkdown } from "./markdown.ts";

/** In characters. Someone who may get no open answer can't get a long one by naming a skill beside it. */
const LONGEST = { open: 4000, closed: 700 };
const WHOLE_SENTENCES = /^.*(?:[.!?](?=\s)|[。！？\n])/s;

export interface WordsCheck {
  /** The figures of a text that the model wasn't given. */
  inventedIn(text: string): string[];
  /** Markdown, which is empty where the model may not speak, or else why the words can't be sent. */
  judge(words: string): { markdown: string } | { objection: string };
  /** Passes each sentence that holds up on to the person's draft. */
  onText: ((soFar: string) => void) | undefined;
}

/** Holds the model's words to what it may say, and their figures to what it was shown (G8). */
export function wordsCheck(
  { text, session, situation, replies, draftFor, permitted = [] }: Question,
  transcript: Transcript,
  prompt: ModelPrompt,
): WordsCheck {
  const said = [...session.recent.map(({ user }) => user), text];
  let find: ((text: string) => string[]) | undefined;
  const inventedIn = (words: string) => {
    find ??= inventedFigures({ data: prompt.facts, said, locale: situation.locale });
    return find(words);
  };

  const longest = replies?.open === false ? LONGEST.closed : LONGEST.open;
  const isAllowed = (restsOnSkill(transcript, permitted) ? replies?.wordsResults : replies?.open) ?? true;
  // What documents say is told by their own skill, which checks its citations.
  const mayWord = isAllowed && !restsOnDocuments(transcript, session, permitted);
  const judge: WordsCheck["judge"] = (words) => {
    if (!mayWord || words.trim() === "") return { markdown: "" };
    if (words.length > longest) return { objection: `Keep within ${longest} characters, or use _show.` };
    if (/^\s*(?:```\w*\s*)?\[?\s*\{\s*"/.test(words)) return { objection: "Write words, not JSON." };
    const invented = [...new Set(inventedIn(words))];
    if (invented.length === 0) return { markdown: wordsAsMarkdown(words) };
    return {
      objection: `No result holds ${invented.join("; ")}. Copy each as it is given, sign and all, get it from a tool, or leave it out.`,
    };
  };

  const draft = mayWord && draftFor?.(prompt.private || transcript.private);
  let drafted = 0;
  const onText = (soFar: string) => {
    if (soFar.length > 2 * LONGEST.open) throw new Error(`it ran past ${2 * LONGEST.open} characters`);
    const [whole = ""] = WHOLE_SENTENCES.exec(soFar) ?? [];
    if (!draft || whole.length <= drafted) return;
    const verdict = judge(whole);
    drafted = "markdown" in verdict ? whole.length : Infinity;
    if ("markdown" in verdict) draft(verdict.markdown);
  };
  return { inventedIn, judge, onText: draft ? onText : undefined };
}

function restsOnDocuments({ rounds }: Transcript, { results }: Session, skills: readonly Skill[]): boolean {
  const called = results.filter(({ ref }) => refsOf(rounds).includes(ref)).map(({ skill }) => skill);
  return skills.some(({ name, execution }) => execution.runtime === "knowledge" && called.includes(name));
}

/** It has a result for this message, or has been told why a skill doesn't take it. */
function restsOnSkill({ rounds }: Transcript, skills: readonly Skill[]): boolean {
  const isAboutSkill = ({ reply, answers }: Round) =>
    reply.calls.some(
      ({ name }, place) => skills.some((skill) => skill.name === name) && answers[place]?.kind === "complaint",
    );
  return refsOf(rounds).length > 0 || rounds.some(isAboutSkill);
}
