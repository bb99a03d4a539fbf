// What the loader, in the host's page, and the chat, in its frame, say to each other.
import type { Credential } from "@skillway/server";

/** `credential` comes with a port for the `CredentialAnswer`. */
export interface FromFrame {
  skillway: "ready" | "credential" | "close";
}

export interface ToFrame {
  skillway: "opened";
}

/** Null when the host's endpoint failed, which says nothing of who the visitor is. */
export type CredentialAnswer = Credential | null;
