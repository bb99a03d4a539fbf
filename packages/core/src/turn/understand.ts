import { LIMITS } from "../base/limits.ts";
import { newScope } from "../call/scope.ts";
import { cleanName } from "../call/upload.ts";
import { TurnContext } from "../dialogue/context.ts";
import { standingOf } from "../dialogue/disowned.ts";
import type { Reaction } from "../dialogue/reaction.ts";
import { understandRequests, withQueued } from "../dialogue/requests.ts";
import { respond } from "../dialogue/respond.ts";
import type { Indicator } from "../mailbox/indicator.ts";
import { receiveFiles } from "../mailbox/receive-files.ts";
import { nameOfFile } from "../model/file.ts";
import type { Message } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import { takesFiles } from "../model/skill/file-parameter.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { tuningFor } from "../registry/routing.ts";
import { voiceFor } from "../reply/voice.ts";
import { isForBot } from "./overheard.ts";
import type { Turn, TurnParts } from "./parts.ts";
import { referentsOf, withPostedResults } from "./referents.ts";
import { withoutFileWish } from "./table-files.ts";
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
  sent: Message,
  watch?: Watch,
): Promise<Turn> {
  const context = await contextOf(parts, stored, sent, watch);
  const session = withPostedResults(context, stored);
  const whole = standingOf(context, session, sent);
  const request = await withoutFileWish(context, session, whole);
  const { first, further, excess, understanding } = await understandRequests(context, session, request);
  const message = { ...whole, text: first };
  const before = { ...withQueued(session, message, further), ...(whole.hasForward && { hasQuoted: true }) };
  const goesOn = ["set", "choose", "confirm"].includes(understanding.action.kind);
  const wantsFile = request !== whole || (goesOn && session.wantsFile) || undefined;
  return { message, before, excess, wantsFile, context, understanding, decidedAt: parts.clock.now() };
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
    attached: message.files.slice(0, LIMITS.files).map((file) => cleanName(nameOfFile(file))),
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
  if (message.files.length > 0) {
    const areWanted = context.permitted().some(takesFiles) || takesFiles(skillAtHand(turn));
    context.arrival = await receiveFiles({ ...parts, files: parts.calls.files }, message, context.caller, areWanted);
  }
  return (await askAgainIfUnseen(parts, turn)) ?? respond(context, before, understanding.action, message);
}

/** It may be hidden, and so not among those on offer. */
function skillAtHand({ context, before, understanding: { action } }: Turn): Skill | undefined {
  return action.kind === "start" ? context.skill(action.skill) : context.skillOf(before.tasks[0]);
}
