import { newScope } from "../call/scope.ts";
import { TurnContext } from "../dialogue/context.ts";
import type { Reaction } from "../dialogue/reaction.ts";
import { understandRequests, withQueued } from "../dialogue/requests.ts";
import { respond } from "../dialogue/respond.ts";
import type { Indicator } from "../mailbox/indicator.ts";
import type { Message } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import { tuningFor } from "../registry/routing.ts";
import { voiceFor } from "../reply/voice.ts";
import { isForBot } from "./overheard.ts";
import type { Turn, TurnParts } from "./parts.ts";
import { referentsOf, withPostedResults } from "./referents.ts";
import { askAgainIfUnseen } from "./unseen.ts";

/** What a person who is watching the turn sees of it, and can do to it. */
export interface Watch {
  indicator: Indicator;
  stopped: AbortSignal;
}

/** Works out who is asking, and what they mean. */
export async function understandMessage(
  parts: TurnParts,
  stored: Session,
  whole: Message,
  watch?: Watch,
): Promise<Turn> {
  const context = await contextOf(parts, stored, whole, watch);
  const session = withPostedResults(context, stored);
  const { first, further, excess, understanding } = await understandRequests(context, session, whole);
  const message = { ...whole, text: first };
  const before = withQueued(session, message, further);
  return { message, before, excess, context, understanding, decidedAt: parts.clock.now() };
}

export async function contextOf(
  parts: TurnParts,
  before: Session,
  message: Message,
  watch?: Watch,
): Promise<TurnContext> {
  const { identity, registry, routers, calls, adapter, settings, clock } = parts;
  const { sender, address, pinsOf = address.platform } = message.origin;
  const now = clock.now();
  const caller = await identity.identify(sender, address);
  const catalogue = await registry.catalogue();
  const voice = voiceFor(settings, { text: message.text, earlier: before.language, locale: caller.locale });
  const isWatched = watch && adapter.capabilities.streaming && !message.overheard;
  return new TurnContext({
    scope: newScope({
      caller: { ...caller, language: voice.language },
      platform: pinsOf,
      catalogue,
      requestId: message.turn,
      results: before.results,
    }),
    place: { shared: address.shared, capabilities: adapter.capabilities, immediate: message.origin.immediate },
    voice,
    router: routers.with(tuningFor(catalogue.routing, caller.id)),
    canHandOff: settings.channels.handoff !== undefined,
    replies: settings.replies,
    referents: await referentsOf(parts, before, message),
    linkFor: (name) =>
      parts.connections.consent.offer(
        name,
        { ...caller, language: voice.language },
        { session: message.session, origin: message.origin },
      ),
    draft: isWatched ? (markdown) => watch.indicator.write(markdown) : undefined,
    stopped: watch?.stopped,
    calls,
    now,
  });
}

/** What the turn would do. Undefined for a message that was overheard, and turns out not to be for the bot. */
export async function prepare(parts: TurnParts, turn: Turn): Promise<Reaction | undefined> {
  if (!isForBot(turn)) return undefined;
  const { context, before, understanding, message } = turn;
  // The turn that was stopped has said so. All that is left to stop is a job that it started.
  if (message.origin.interrupts && understanding.action.kind !== "stop") return undefined;
  return (await askAgainIfUnseen(parts, turn)) ?? respond(context, before, understanding.action, message);
}
