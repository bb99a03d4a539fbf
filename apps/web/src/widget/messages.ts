// What the loader, in the host's page, and the chat, in its frame, say to each other.
import type { Credential } from "@skillway/server";

export type FromFrame =
  /** The frame shows nothing that is in doubt: said once it has loaded, and in answer to `opened`. */
  | { skillway: "ready" }
  | { skillway: "close" }
  /** It comes with a port for the `CredentialAnswer`. */
  | { skillway: "credential" }
  /** The two halves of a `Shelf`. `watch` comes with a port for the values, and ends the watch before it. */
  | { skillway: "put"; id: string; value: string | null }
  | { skillway: "watch" };

export interface ToFrame {
  skillway: "opened";
}

/** Null when the host's endpoint failed, which says nothing of who the visitor is. */
export type CredentialAnswer = Credential | null;
