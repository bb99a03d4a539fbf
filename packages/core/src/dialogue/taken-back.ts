import { GRAMMAR } from "../language/grammar.ts";
import { opensWithNo, opensWithYes } from "../language/short-answer.ts";
import { parseChatCommand } from "../model/chat-command.ts";
import type { Button } from "../model/outgoing.ts";

/**
 * Whether a yes, typed or pressed, was taken back by something that its writer said before it could be delivered.
 * When in doubt it was: the question then only stays open.
 */
export function isTakenBack(answer: string | Button, later: readonly string[]): boolean {
  const isYes = typeof answer === "string" ? opensWithYes(answer) : answer.style === "primary";
  return isYes && later.some(objects);
}

function objects(text: string): boolean {
  const command = parseChatCommand(text);
  if (command) return command.kind !== "malformed" && ["cancel", "reset"].includes(command.name);
  return opensWithNo(text) || GRAMMAR.correction.test(text.toLowerCase());
}
