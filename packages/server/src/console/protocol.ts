// What the console and its own routes, under `/v1/console`, say to each other. Only types, so that a page can import them.
import type { Button, Envelope, JsonObject, Standing, StoredFile, Trace } from "@skillway/core";

export type { Button, Change, Json, JsonObject, Schema } from "@skillway/core";

/** A cookie counts only in a request with this header, which no other site can make a browser send. */
export type ConsoleHeader = "skillway-console";

/** What someone may do in the console. Each is given by the permission `skillway:RIGHT`, and `admin` gives all four. */
export type Right = "view" | "approve" | "release" | "admin";

/** GET /access. POST /sign-in takes `{token}`, and POST /sign-out ends what it began. */
export type Access =
  | { admitted: true; by: "token" | "permission"; name: string; rights: Right[]; roles: string[] }
  /** `visitor` names someone who is signed in, but has none of the rights. */
  | { admitted: false; visitor?: string | undefined; hasOidc: boolean };

/** Whom an admin acts as: someone with every permission, with one role, or with nothing but a standing. */
export type Persona = "*" | `role:${string}` | Standing;

interface Acting {
  /** Whose pins apply. */
  platform: string;
  as: Persona;
  timezone?: string | undefined;
  locale?: string | undefined;
}

/** POST /try really calls one version, even a held one, with no router and no confirmation. */
export interface TryRequest extends Acting {
  skill: string;
  version: string;
  params: JsonObject;
  /** A repeat runs nothing, and tells how a pending call stands. */
  requestId?: string;
}
export interface TryResponse {
  envelope: Envelope;
}

/** POST /playground takes one real turn. Its files go to and come from `/playground/files`, with `as` in the query. */
export interface PlayRequest extends Acting {
  conversation: string;
  content: { kind: "text"; text: string; files?: string[] } | { kind: "press"; value: string };
}
export interface PlayResponse {
  markdown: string;
  buttons: Button[];
  files: StoredFile[];
  trace?: Trace | undefined;
}

/** POST /playground/news gives, once, what the conversation's jobs have had to tell. */
export type NewsRequest = Omit<PlayRequest, "content">;
export interface NewsResponse {
  replies: PlayResponse[];
}
