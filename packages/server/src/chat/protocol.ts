// What the chat page and its routes say to each other. Only types, so that the page can import them.
import type { Button, FormValues, Standing, StoredFile, Suggestion } from "@skillway/core";

export type {
  FormField,
  FormValues,
  FormView,
  OpenedForm,
  StoredFile,
  SubmittedForm,
  Suggestion,
} from "@skillway/core";

/**
 * Every request under /v1/chat carries this header, which no other site can make a browser send. Its value is the
 * id of the visitor whose chat the page shows. That grants nothing: it lets a page learn that it is out of date.
 */
export type VisitorHeader = "skillway-visitor";

/** The widget's requests carry a `Credential` in this header, and then no cookie counts. */
export type CredentialHeader = "skillway-credential";

/** The JWT that the host site signed, or a random secret that the visitor's browser made up. */
export type Credential = `token ${string}` | `anonymous ${string}`;

/** A sign-in that fails leads to `/?sign-in=` with one of these. */
export type SignInFailure = "already-used-or-expired" | "not-completed" | "provider-unreachable";

/** The answer to `POST /v1/chat/visit`. */
export interface Visit {
  visitor: { id: string; standing: Standing; name?: string | undefined };
  suggestions: Suggestion[];
  messageCharacters: number;
  /** Absent for a visitor who may attach nothing. */
  files?: FileLimits | undefined;
  /** Whether `/sign-in/oidc` is there. */
  hasOidc: boolean;
  /** The ms that the widget's token has left, by the server's clock: the browser's may be wrong. */
  expiresIn?: number | undefined;
}

export interface FileLimits {
  /** In one message. */
  count: number;
  /** Of one file. */
  bytes: number;
}

/**
 * `seenUpTo` is the `at` of the newest reply that the page showed when the text was entered, or 0.
 * `files` are ids that `POST /v1/chat/files?name=NAME` gave.
 */
export type Utterance =
  | { kind: "text"; text: string; files?: string[] | undefined; seenUpTo?: number | undefined }
  | ({ kind: "press" } & Pressed);

/** `reply` is the id of the reply that holds the button. */
export type Pressed = { reply: string; value: string };

/** What the browser says of its person. */
export type Local = { timezone?: string | undefined; locale?: string | undefined };

/**
 * The body of `POST /v1/chat/messages`. The page makes up the id, and repeats it when it tries again. `later` is how
 * the messages begin that wait behind this one. If one of them takes it back, the answer is 204 in place of 202.
 */
export type Posted = Utterance & Local & { id: string; later?: string[] | undefined };

/** The body of `POST /v1/chat/forms/open`. */
export type FormOpening = Pressed & Local;

/** The body of `POST /v1/chat/forms/submit`. */
export type PostedForm = FormOpening & { id: string; values: FormValues };

export type Entry = { id: string; at: number } & (
  | { kind: "text"; text: string; files?: StoredFile[] | undefined }
  /** If the button `opensForm`, that form was submitted. Its values are no part of the transcript. */
  | { kind: "press"; reply: string; button: Button }
  | {
      kind: "reply";
      markdown: string;
      buttons: Button[];
      /** All that this reply holds, to be had from `GET /v1/chat/files/ID`. */
      file?: StoredFile | undefined;
      /** The id of an earlier reply, in whose place it is shown if the page has that one. */
      replaces?: string | undefined;
      /** It is no question of this conversation's: its buttons work until it is replaced. */
      replaceable?: true | undefined;
    }
);

/** The data of the server-sent events of `GET /v1/chat/events?after=POSITION`. */
export type ChatEvent =
  /** The newest entries, in place of whatever the page has: sent from position 0, or from one too far behind. */
  | { kind: "history"; entries: Entry[]; position: number }
  /** Exactly the entries that follow the last position. With none, it shows that the connection is alive. */
  | { kind: "entries"; entries: Entry[]; position: number }
  /** The reply so far, until the next reply takes its place. */
  | { kind: "draft"; markdown: string };
