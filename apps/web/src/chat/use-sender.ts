import type { StoredFile } from "@skillway/server";
import { useEffect, useState } from "react";
import { WORDS } from "../ui/words.ts";
import { type ChatApi, Hindrance, newId } from "./api.ts";
import { Outbox } from "./outbox.ts";
import type { Shelf } from "./shelf.ts";
import { type Reply, type ReplyButton, type Said, seenUpTo, type Unsent } from "./timeline.ts";
import type { Transcript } from "./use-transcript.ts";

export interface Sender {
  unsent: Unsent[];
  say(text: string, files?: StoredFile[]): void;
  press(reply: Reply, button: ReplyButton): void;
  retry(said: Said): void;
  discard(said: Said): void;
  /** Its form is being opened, which takes back an answer to it that hasn't gone yet. */
  reconsider(reply: Reply): void;
  /** Throws while a message waits. For a form, which can't wait in line, as its values must not be stored. */
  requireAllSent(): void;
}

interface Parts {
  api: ChatApi;
  shelf: Shelf;
  visitor: string;
  onStale(ever: boolean): void;
}

export function useSender({ api, shelf, visitor, onStale }: Parts, { entries, status }: Transcript): Sender {
  const [unsent, changed] = useState<Unsent[]>([]);
  const [outbox] = useState(
    () =>
      new Outbox({
        visitor,
        shelf,
        post: (message, signal) => api.post(visitor, message, signal),
        changed,
        onStale: () => onStale(true),
      }),
  );

  useEffect(() => outbox.start(), [outbox]);
  useEffect(() => (status === "live" ? outbox.hurry() : undefined), [outbox, status]);
  useEffect(() => outbox.forgetArrived(entries?.map(({ id }) => id) ?? []));

  return {
    unsent,
    say: (text, files) =>
      outbox.add({ kind: "text", id: newId(), at: Date.now(), text, files, seenUpTo: seenUpTo(entries ?? []) }),
    press: (reply, button) => outbox.add({ kind: "press", id: newId(), at: Date.now(), reply: reply.id, button }),
    retry: (said) => outbox.retry(said),
    discard: ({ id }) => outbox.discard(id),
    reconsider({ id }) {
      outbox.withdrawAnswersTo(id);
      outbox.hurry();
    },
    requireAllSent() {
      if (outbox.isEmpty) return;
      outbox.hurry();
      throw new Hindrance(WORDS.earlierUnsent);
    },
  };
}
