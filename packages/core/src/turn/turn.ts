import type { Batch } from "../mailbox/batch.ts";
import { Indicator } from "../mailbox/indicator.ts";
import { merge } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import { voiceFor } from "../reply/voice.ts";
import { admit } from "./admit.ts";
import { endingOf } from "./ending.ts";
import type { TurnsUnderWay } from "./fragments.ts";
import { isPremature, wasJoined } from "./fragments.ts";
import { handoffTurnOf, watchFailures } from "./handoff.ts";
import type { TurnParts, TurnResult } from "./parts.ts";
import { run } from "./run.ts";
import type { SessionWriter } from "./session-writer.ts";
import { StopButton, sayStopped, withoutQueued } from "./stop-button.ts";
import { withTableFiles } from "./table-files.ts";
import { prepare, understandMessage } from "./understand.ts";

/** The way of a message, from the inbox to the outbox. */
export async function takeTurn(
  parts: TurnParts & { underWay: TurnsUnderWay },
  writer: SessionWriter,
  session: Session,
  batch: Batch,
): Promise<TurnResult> {
  const { clock, underWay } = parts;
  const message = merge(writer.id, batch.fragments);

  const refusal = await admit(parts, session, message);
  if (refusal) return writer.commit(refusal);

  const indicator = new Indicator(parts.adapter, message, parts);
  const clues = { text: message.text, earlier: session.language, locale: message.origin.sender.locale };
  if (!message.overheard) indicator.start(voiceFor(parts.settings, clues).language);
  const button = new StopButton(parts, writer.id);
  const stopped = button.signal;
  button.open();
  try {
    const turn =
      underWay.understood(message) ?? (await understandMessage(parts, session, message, { indicator, stopped }));
    const reaction = await prepare(parts, turn);
    if (reaction && stopped.aborted && !message.origin.interrupts)
      return await writer.commit(endingOf(turn, withoutQueued(sayStopped(turn)), clock.now()));

    if (isPremature(turn, reaction) && clock.now() < batch.quietAt) return underWay.wait(turn, batch.quietAt);
    if (await wasJoined(parts, writer.id, batch)) return { kind: "outdated" };
    if (!reaction) return await writer.commit({ session, answer: undefined, trace: undefined });

    const ran = await run({ parts, writer, turn, indicator, stopped }, reaction);
    if (!ran) return { kind: "outdated" };
    const done = await withTableFiles(parts, turn, ran);

    const ending = await watchFailures(
      parts,
      handoffTurnOf(turn),
      endingOf(turn, stopped.aborted ? withoutQueued(done) : done, clock.now()),
    );
    return await writer.commit(ending);
  } finally {
    button.close();
    await indicator.stop();
  }
}
