import { type Message, parsePress } from "../inbox/message.ts";
import type { Ranking } from "../router/candidate.ts";
import type { Command, Decision } from "../router/decision.ts";
import type { Router } from "../router/router.ts";
import { type ChatCommand, parseChatCommand } from "./chat-command.ts";
import { positionIn } from "./pointer.ts";
import type { Scene } from "./scene.ts";
import { type Answer, openPrompt, type Session } from "./session.ts";
import { shortAnswer } from "./short-answer.ts";

/** What a person can bring about: a decider's commands, and those that no model may give. */
export type Action =
  | Command
  | Answer
  | { kind: "help"; commands: boolean }
  | { kind: "reset" }
  | { kind: "link"; code: string | undefined }
  | { kind: "unlink" }
  | { kind: "remark"; phrase: "welcome" | "staleButton" | "foreignButton" }
  | { kind: "malformed"; at: string };

export interface Understanding {
  action: Action;
  decider: Decision["decider"] | "direct";
  ranking?: Ranking;
  tokens: number;
}

const RECENT_SKILLS = 3;

/** Buttons, commands and short answers mean one thing. Everything else goes to the router. */
export async function understand(
  router: Router,
  scene: Scene,
  session: Session,
  message: Message,
): Promise<Understanding> {
  const direct = directAction(session, message);
  if (direct) return { action: direct, decider: "direct", tokens: 0 };

  const recent = [...new Set(session.results.map(({ skill }) => skill))]
    .flatMap((name) => scene.skill(name) ?? [])
    .filter(({ effect }) => effect === "read");
  const { command, ...decision } = await router.route(
    {
      text: message.text,
      session,
      situation: scene.situation,
      pending: scene.skillOf(session.tasks[0]),
      recent: recent.slice(0, RECENT_SKILLS),
      formOf: (skill) => scene.forms.of(skill),
      tokenBudget: scene.place.capabilities.tokenBudget,
    },
    { catalogue: scene.catalogue.skills, permitted: scene.permitted() },
  );
  return { ...decision, action: command };
}

function directAction(session: Session, { text, press, session: id }: Message): Action | undefined {
  const prompt = openPrompt(session);
  if (press !== undefined) {
    const pressed = parsePress(press);
    if (pressed && pressed.session !== id) return { kind: "remark", phrase: "foreignButton" };
    const option = pressed && pressed.nonce === prompt?.nonce ? prompt.options[pressed.index] : undefined;
    return option?.answer ?? { kind: "remark", phrase: "staleButton" };
  }
  const command = parseChatCommand(text);
  return command ? commandAction(command) : (pickedOption(session, text) ?? shortAction(session, text));
}

function commandAction(command: ChatCommand): Action {
  if (command.kind === "malformed") return command;
  const { name, params, words } = command;
  if (name === "help") return { kind: "help", commands: true };
  if (name === "cancel" || name === "reset" || name === "unlink") return { kind: name };
  if (name === "link") return { kind: "link", code: words[0] };
  const [stray] = words;
  return stray === undefined ? { kind: "start", skill: name, params, problems: [] } : { kind: "malformed", at: stray };
}

/** A button's label typed out, or its place in the list. A bare number counts only for the numbered list of skills. */
function pickedOption(session: Session, text: string): Answer | undefined {
  const options = openPrompt(session)?.options ?? [];
  const typed = text.trim().toLowerCase();
  const named = options.find(({ label }) => label.toLowerCase() === typed);
  if (named || options.some(({ answer }) => answer.kind === "confirm")) return named?.answer;
  const position = session.choice && /^[1-9]\.?$/.test(typed) ? Number(typed) - 1 : positionIn(text);
  return position === undefined ? undefined : options.at(position)?.answer;
}

function shortAction({ choice, tasks: [task] }: Session, text: string): Action | undefined {
  const answer = shortAnswer(text);
  if (answer === "help") return { kind: "help", commands: false };
  if (answer === "thanks") return { kind: "remark", phrase: "welcome" };
  if (answer === "cancel") return { kind: "cancel" };
  // While a parameter is asked for, yes and no may be its value.
  if (!answer || (!choice && task?.awaiting.kind === "params")) return undefined;
  return { kind: answer === "yes" ? "confirm" : "cancel" };
}
