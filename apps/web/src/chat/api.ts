import type {
  ChatEvent,
  Credential,
  CredentialHeader,
  FormOpening,
  Local,
  OpenedForm,
  Posted,
  PostedForm,
  StoredFile,
  SubmittedForm,
  Visit,
  VisitorHeader,
} from "@skillway/server";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { WORDS } from "../ui/words.ts";

const VISITOR_HEADER: VisitorHeader = "skillway-visitor";
const CREDENTIAL_HEADER: CredentialHeader = "skillway-credential";
const REQUEST_TIMEOUT = 15_000;
/** Enough for the largest file over a slow mobile connection. */
const FILE_TIMEOUT = 600_000;

/** The server answered, and said no. Any other failure means that it couldn't be reached. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The page itself said no, in the person's language. */
export class Hindrance extends Error {}

export function reasonOf(error: unknown): string {
  if (error instanceof Hindrance) return error.message;
  return error instanceof Refusal ? WORDS.refused(error.status, error.message) : WORDS.unreachable;
}

export function isUnauthenticated(error: unknown): boolean {
  return error instanceof Refusal && error.status === 401;
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** What stands in for the cookie in the widget. */
export interface Credentials {
  current(): Promise<Credential>;
  renew(): Promise<Credential>;
}

export class ChatApi {
  constructor(private readonly credentials?: Credentials) {}

  /** In the widget, it asks the host anew who is there. */
  async visit(): Promise<Visit> {
    await this.credentials?.renew();
    return (await this.#request("visit", "unknown", { method: "POST" })).json();
  }

  /** False if one of the `later` messages took it back. */
  async post(visitor: string, message: Posted, signal: AbortSignal): Promise<boolean> {
    const response = await this.#post("messages", visitor, message, signal);
    return response.status !== 204;
  }

  async openForm(visitor: string, opening: FormOpening): Promise<OpenedForm> {
    return (await this.#post("forms/open", visitor, opening)).json();
  }

  async submitForm(visitor: string, form: PostedForm): Promise<SubmittedForm> {
    return (await this.#post("forms/submit", visitor, form)).json();
  }

  async upload(visitor: string, file: File): Promise<StoredFile> {
    const init = { method: "POST", body: file, signal: AbortSignal.timeout(FILE_TIMEOUT) };
    return (await this.#request(`files?${new URLSearchParams({ name: file.name })}`, visitor, init)).json();
  }

  async download(visitor: string, id: string): Promise<Blob> {
    return (await this.#request(`files/${id}`, visitor, { signal: AbortSignal.timeout(FILE_TIMEOUT) })).blob();
  }

  async signOut(): Promise<void> {
    await this.#request("sign-out", "unknown", { method: "POST" });
  }

  /** Read with fetch, since an EventSource can't send headers. */
  async *events(visitor: string, after: number, signal: AbortSignal): AsyncGenerator<ChatEvent> {
    const { body } = await this.#request(`events?after=${after}`, visitor, { signal });
    if (!body) return;
    const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield JSON.parse(next.value.data);
  }

  #post(path: string, visitor: string, body: object, ...signals: AbortSignal[]): Promise<Response> {
    const local: Local = { timezone: Intl.DateTimeFormat().resolvedOptions().timeZone, locale: navigator.language };
    const signal = AbortSignal.any([AbortSignal.timeout(REQUEST_TIMEOUT), ...signals]);
    return this.#request(path, visitor, { method: "POST", body: JSON.stringify({ ...body, ...local }), signal });
  }

  async #request(path: string, visitor: string, init: RequestInit): Promise<Response> {
    const send = (credential: Credential | undefined) =>
      fetch(`/v1/chat/${path}`, {
        signal: AbortSignal.timeout(REQUEST_TIMEOUT),
        headers: {
          ...(typeof init.body === "string" && { "content-type": "application/json" }),
          [VISITOR_HEADER]: visitor,
          ...(credential && { [CREDENTIAL_HEADER]: credential }),
        },
        ...init,
      });

    let response = await send(await this.credentials?.current());
    // A token runs out unnoticed while a laptop sleeps. If the new one is someone else's, this is refused again.
    if (response.status === 401 && this.credentials) response = await send(await this.credentials.renew());
    if (response.ok) return response;
    // A proxy has its own limit on uploads, and says so in a page of its own.
    if (response.status === 413 && !response.headers.get("content-type")?.includes("json")) {
      throw new Refusal(413, "It is larger than the server takes.");
    }
    // Any other page of a proxy's isn't JSON, and rightly counts as a server that can't be reached.
    const { error } = await response.json();
    throw new Refusal(response.status, error.message);
  }
}
