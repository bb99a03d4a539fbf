import type { ChatEvent, Entry } from "@skillway/server";
import { useEffect, useState, useSyncExternalStore } from "react";
import type { ChatApi } from "./api.ts";
import { Connection } from "./connection.ts";

export interface Transcript {
  /** Undefined until the history has come. */
  entries?: Entry[] | undefined;
  draft?: string | undefined;
  /** `lost` only once a second try has failed: a blip isn't worth a notice. */
  status: "connecting" | "live" | "lost";
}

export function useTranscript(api: ChatApi, visitor: string, stale: (ever: boolean) => void): Transcript {
  const [transcript, setTranscript] = useState<Transcript>({ status: "connecting" });
  const [connection] = useState(
    () =>
      new Connection(api, visitor, {
        heard: (event) => setTranscript((before) => withEvent(before, event)),
        broke: (failures) =>
          setTranscript(({ entries }) => ({ entries, status: failures > 1 ? "lost" : "connecting" })),
        stale,
      }),
  );

  // A browser has six connections to a host, which tabs in the background would use up.
  const visible = useSyncExternalStore(onVisibilityChange, () => !document.hidden);
  useEffect(() => (visible ? connection.open() : undefined), [connection, visible]);

  return transcript;
}

function withEvent({ entries = [], draft }: Transcript, event: ChatEvent): Transcript {
  if (event.kind === "draft") return { entries, draft: event.markdown, status: "live" };
  const answered = event.entries.some((entry) => entry.kind === "reply");
  return {
    entries: event.kind === "history" ? event.entries : [...entries, ...event.entries],
    draft: answered ? undefined : draft,
    status: "live",
  };
}

function onVisibilityChange(changed: () => void): () => void {
  document.addEventListener("visibilitychange", changed);
  return () => document.removeEventListener("visibilitychange", changed);
}
