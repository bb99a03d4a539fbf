import { paragraphs } from "../base/markdown.ts";
import { fileMessages, sayLink, sizeOf } from "../mailbox/file-messages.ts";
import { filesIn } from "../model/file.ts";
import type { Outgoing } from "../model/outgoing.ts";
import { voiceFor } from "../reply/voice.ts";
import type { Ending, TurnParts } from "./parts.ts";

/** A reply's messages with its files: after them, or ahead of a question, which must come last to be answered. */
export async function withFiles(
  { adapter, calls: { files }, settings }: TurnParts,
  { answer, session }: Ending,
  messages: Outgoing[],
): Promise<Outgoing[]> {
  const last = messages.at(-1);
  const ended = answer?.report.calls.filter(({ status }) => status !== "pending");
  const attached = filesIn([ended?.map((envelope) => envelope.files), answer?.report.files]);
  if (!last || attached.length === 0) return messages;
  const voice = voiceFor(settings, { earlier: session.language });

  if (!last.report) {
    // A message with the turn's name would take the place of its draft, which the reply does.
    const own = await fileMessages({ files, adapter, voice }, { ...last, turn: undefined }, attached);
    return last.asks ? [...own, ...messages] : [...messages, ...own];
  }
  // Whoever waits for the answer gets one message, and fetches the files by their ids.
  const named = attached.map(
    async (file) =>
      (adapter.platform !== "cli" && (await sayLink(files, voice, file))) ||
      voice.say("fileAttached", { ...file, size: sizeOf(file) }),
  );
  const markdown = paragraphs(last.markdown, ...(await Promise.all(named)));
  return messages.with(-1, { ...last, markdown, report: { ...last.report, files: attached } });
}
