import { paragraphs } from "../base/markdown.ts";
import { advance } from "../dialogue/advance.ts";
import { sayLink, taskAwaiting } from "../dialogue/connecting.ts";
import type { CallToRun, Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import { takeUp } from "../dialogue/respond.ts";
import type { SideEffect } from "../dialogue/side-effect.ts";
import { CONNECTION_NEEDED, ownerOf } from "../model/connection.ts";
import type { Envelope } from "../model/envelope.ts";
import type { Provider } from "../ports/oauth.ts";
import type { Turn, TurnParts } from "./parts.ts";

type Effect<Kind> = Extract<SideEffect, { kind: Kind }>;

/** `!connect NAME` gives a link. `!connect CODE`, or word from the provider, takes up the call that was waiting. */
export async function connect(
  { connections }: TurnParts,
  turn: Turn,
  effect: Effect<"connect" | "connected">,
): Promise<{ said?: string; next: Reply | CallToRun }> {
  const { context, before, message } = turn;
  const answer = (outcome: Reply["outcome"], markdown: string) => ({
    next: reply(before, outcome, markdown, { private: context.canWhisper }),
  });
  const providers = connections.personal();
  const wanted = effect.kind === "connect" ? providerNamed(providers, effect.word) : undefined;
  if (wanted) {
    if (context.caller.standing === "anonymous") return answer("refused", context.say("connectSignIn", wanted));
    if (!context.canWhisper) return answer("refused", context.say("connectInPrivate", wanted));
    return answer("answered", await sayLink(context, wanted));
  }

  const name =
    effect.kind === "connected"
      ? effect.connection
      : await connections.consent.claim(effect.word, context.caller, message.session);
  if (!name) return answer("refused", context.say("connectRefused"));
  const said = context.say("connected", providerNamed(providers, name) ?? { title: name });
  const task = taskAwaiting(before, name);
  return task ? { said, next: await takeUp(context, before, task) } : answer("answered", said);
}

/** Carries out `!connections` and `!disconnect NAME`, and gives the answer. */
export async function manageConnections(
  { connections }: TurnParts,
  { context }: Turn,
  effect: Effect<"connections" | "disconnect">,
): Promise<string> {
  const owner = ownerOf(context.caller);
  const providers = connections.personal();
  const provider = effect.kind === "disconnect" ? providerNamed(providers, effect.word) : undefined;
  if (provider) {
    // What an account connected before it was linked stays its own, since a link may be made by a trick.
    const owners = [...new Set([owner, context.caller.id])];
    const outcomes = await Promise.all(owners.map((each) => connections.disconnect(provider.name, each)));
    const outcome = outcomes.includes("forgotten") ? "forgotten" : outcomes.includes("revoked") ? "revoked" : "none";
    return context.say("disconnected", { title: provider.title, outcome });
  }
  const listed = providers.map(async (each) => {
    const { name, title } = each;
    return context.say("connectionState", { name, title, connected: await connections.keyring.has(each, owner) });
  });
  const list = (await Promise.all(listed)).map((line) => `- ${line}`).join("\n");
  return paragraphs(
    effect.kind === "disconnect" && context.say("unknownConnection", { name: effect.word }),
    list || context.say("noConnections"),
  );
}

/** Whether a call can be made anew once its caller has connected again. A playbook's other steps may have been done. */
export function hasLapsed(envelope: Envelope): boolean {
  return envelope.status === "error" && envelope.error.code === CONNECTION_NEEDED && !envelope.steps;
}

/** A call finds out that a grant was revoked when the service turns it away. It then waits, as it would have before. */
export async function askToReconnect({ context }: Turn, toRun: Pick<CallToRun, "session" | "call">) {
  const { skill, params, unused, rows, page, pressed, private: isPrivate } = toRun.call;
  const asked = { kind: "start" as const, skill, params, unused, where: rows?.where, page, pressed, hasLapsed: true };
  const request = { ...asked, problems: [], private: isPrivate, mustConfirm: skill.effect !== "read" };
  const next = await advance(context, toRun.session, request, rows?.text ?? "");
  return next.kind === "reply" && next.session.tasks[0]?.awaiting.kind === "connection" ? next : undefined;
}

function providerNamed(providers: readonly Provider[], word: string): Provider | undefined {
  const said = word.toLowerCase();
  return providers.find(({ name }) => name === said) ?? providers.find(({ title }) => title.toLowerCase() === said);
}
