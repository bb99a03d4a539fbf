import { type Clause, clausesOf, deedOf, says } from "../language/clauses.ts";
import { GRAMMAR } from "../language/grammar.ts";
import { opensWithYes, shortAnswer } from "../language/short-answer.ts";
import type { ShortAnswer } from "../language/short-answers.ts";
import { isNegation } from "../language/vocabulary.ts";
import { words } from "../language/words.ts";
import { parseChatCommand } from "../model/chat-command.ts";
import type { Button } from "../model/outgoing.ts";
import { undoes } from "../router/stance.ts";

const AGREEING: (ShortAnswer | undefined)[] = ["yes", "ok", "thanks", "noted"];

/**
 * Whether a yes, typed or pressed, was taken back by something that its writer said before it could be delivered.
 * No list has every way to object, so it stands only before what is plainly harmless. If not, its question stays open.
 */
export function isTakenBack(answer: string | Button, later: readonly string[]): boolean {
  const isYes = typeof answer === "string" ? opensWithYes(answer) : answer.style === "primary";
  return isYes && !later.every(isHarmless);
}

function isHarmless(text: string): boolean {
  const command = parseChatCommand(text);
  if (command) return command.kind !== "malformed" && !["cancel", "reset"].includes(command.name);
  if (AGREEING.includes(shortAnswer(text))) return true;
  if (GRAMMAR.retraction.test(text) || GRAMMAR.misgiving.test(text)) return false;
  const clauses = clausesOf(text);
  return clauses.length > 0 && clauses.every(looksElsewhere);
}

/** "Show my orders" and "what is low in stock?", but not "can it be cancelled?" or "let me check". */
function looksElsewhere({ form, verb, core }: Clause): boolean {
  const said = words(core);
  const asksToSee = form === "question" || (form === "bare" && deedOf(verb) === "see");
  const objects = says("anaphor", core) || said.some((word) => isNegation(word) || undoes(word));
  return asksToSee && said.length > 2 && !objects;
}
