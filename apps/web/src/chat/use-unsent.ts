import type { Posted, StoredFile } from "@skillway/server";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { WORDS } from "../ui/words.ts";
import { type ChatApi, newId, Refusal, reasonOf } from "./api.ts";
import { type Reply, type ReplyButton, type Said, seenUpTo, type Unsent } from "./timeline.ts";
import type { Transcript } from "./use-transcript.ts";

export interface Sender {
  unsent: Unsent[];
  say(text: string, files?: StoredFile[]): void;
  press(reply: Reply, button: ReplyButton): void;
  retry(said: Said): void;
  discard(said: Said): void;
}

/** Sends what the visitor says, in order, and keeps each message, across reloads too, until the server has it. */
export function useUnsent(api: ChatApi, visitor: string, { entries, status }: Transcript): Sender {
  const [unsent, setUnsent] = useState(() => restore(visitor));
  const queue = useRef(Promise.resolve());

  function mark(next: Unsent) {
    setUnsent((all) => {
      const index = all.findIndex(({ said }) => said.id === next.said.id);
      return index < 0 ? [...all, next] : all.with(index, next);
    });
  }

  function send(said: Said) {
    mark({ said, state: "sending" });
    queue.current = queue.current
      .then(() => api.post(visitor, toPosted(said)))
      .then(
        () => mark({ said, state: "accepted" }),
        (error) => {
          const refused = error instanceof Refusal && error.status < 500;
          mark({ said, state: refused ? "refused" : "unreachable", reason: reasonOf(error) });
        },
      );
  }

  const resend = useEffectEvent(() => {
    for (const { said, state } of unsent) if (state === "unreachable") send(said);
  });
  useEffect(() => {
    if (status === "live") resend();
  }, [status]);

  const arrived = ({ said, state }: Unsent) => state === "accepted" && entries?.some(({ id }) => id === said.id);
  if (unsent.some(arrived)) setUnsent(unsent.filter((each) => !arrived(each)));

  useEffect(() => keep(visitor, unsent), [visitor, unsent]);

  return {
    unsent,
    say: (text, files) =>
      send({ kind: "text", id: newId(), at: Date.now(), text, files, seenUpTo: seenUpTo(entries ?? []) }),
    press: (reply, button) => send({ kind: "press", id: newId(), at: Date.now(), reply: reply.id, button }),
    retry: send,
    discard: ({ id }) => setUnsent((all) => all.filter(({ said }) => said.id !== id)),
  };
}

function toPosted(said: Said): Posted {
  const { id } = said;
  return said.kind === "text"
    ? { id, kind: "text", text: said.text, files: said.files?.map((file) => file.id), seenUpTo: said.seenUpTo }
    : { id, kind: "press", reply: said.reply, value: said.button.value };
}

const storageKey = (visitor: string) => `skillway:unsent:${visitor}`;

function keep(visitor: string, unsent: Unsent[]): void {
  const atRisk = unsent.flatMap((each): Unsent[] => {
    if (each.state === "accepted") return [];
    return ["reason" in each ? each : { ...each, state: "unreachable", reason: WORDS.pageClosed }];
  });
  try {
    sessionStorage.setItem(storageKey(visitor), JSON.stringify(atRisk));
  } catch {
    // Storage is full, or denied to a framed page. The messages then last as long as the page does.
  }
}

function restore(visitor: string): Unsent[] {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(visitor)) ?? "[]");
  } catch {
    return [];
  }
}
