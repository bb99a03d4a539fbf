import { setMaxListeners } from "node:events";
import {
  type Account,
  type Adapter,
  type Address,
  type Capabilities,
  type Clock,
  type Destination,
  type Draft,
  type FileWithBytes,
  type FormRequest,
  type FormValues,
  type Inbox,
  isTakenBack,
  LIMITS,
  type OpenedForm,
  type Outgoing,
  SkillwayError,
  type StoredFile,
  type SubmittedForm,
  type Suggestion,
  type Upload,
} from "@skillway/core";
import type { Entry, Pressed, Utterance } from "./protocol.ts";
import type { Transcripts } from "./transcripts.ts";

const SUGGESTIONS = 4;

interface Serving {
  inbox: Inbox;
  stop: AbortController;
}

/** A visitor has one conversation, whose channel is their account id. */
export class WebAdapter implements Adapter {
  readonly platform = "web";
  readonly capabilities: Capabilities = {
    messageSize: 40_000,
    // Two for each row of a full table, and some for the whole.
    buttons: 2 * LIMITS.replyRows + 12,
    streaming: true,
    privateReplies: true,
    tokenBudget: 8000,
    forms: true,
  };
  #serving: Serving | undefined;

  constructor(
    private readonly transcripts: Transcripts,
    private readonly clock: Clock,
  ) {}

  async start(inbox: Inbox): Promise<void> {
    this.#serving = { inbox, stop: new AbortController() };
    // One listener for each open page.
    setMaxListeners(Infinity, this.#serving.stop.signal);
  }

  async stop(): Promise<void> {
    this.#serving?.stop.abort();
    this.#serving = undefined;
  }

  /** Aborts when the adapter stops, so that open connections don't keep the process up. */
  stopSignal(): AbortSignal {
    return this.#require().stop.signal;
  }

  /**
   * Resolves once the message is stored, or to false if one of the `later` ones that wait behind it takes it back.
   * Repeating it finishes whatever an earlier attempt left undone.
   */
  async receive(sender: Account, id: string, utterance: Utterance, later: string[] = []): Promise<boolean> {
    const { inbox } = this.#require();
    const entry = await this.#entryFor(sender.id, id, utterance);
    if (isTakenBack(entry.kind === "text" ? entry.text : entry.button, later)) return false;
    // The transcript comes first, or a quick reply could be listed above its question.
    await this.transcripts.add(sender.id, entry);
    const files = entry.kind === "text" ? entry.files : undefined;
    await inbox.receive({
      id: `${sender.id}/${id}`,
      address: addressOf(sender.id),
      sender,
      ...(utterance.kind === "text"
        ? { content: { kind: "text", text: utterance.text, files }, seenUpTo: utterance.seenUpTo }
        : { content: { kind: "press", value: utterance.value } }),
    });
    return true;
  }

  async suggest(account: Account): Promise<Suggestion[]> {
    const all = await this.#require().inbox.suggest?.({ account, address: addressOf(account.id) });
    return all?.slice(0, SUGGESTIONS) ?? [];
  }

  openForm(sender: Account, pressed: Pressed): Promise<OpenedForm> {
    return this.#require().inbox.openForm(formRequest(sender, pressed));
  }

  /** The transcript gets only the fact that the form was submitted, as its values may hold a secret. */
  async submitForm(sender: Account, id: string, pressed: Pressed, values: FormValues): Promise<SubmittedForm> {
    const entry = await this.#entryFor(sender.id, id, { kind: "press", ...pressed });
    const request = formRequest(sender, pressed);
    const outcome = await this.#require().inbox.submitForm({ ...request, id: `${sender.id}/${id}`, values });
    if (outcome.kind === "accepted") await this.transcripts.add(sender.id, entry);
    return outcome;
  }

  storeFile(owner: Account, upload: Upload): Promise<StoredFile> {
    return this.#require().inbox.storeFile(owner, upload);
  }

  /** One of the visitor's own files, or one that was sent to them, as a trigger's is. */
  async readFile(account: string, id: string): Promise<FileWithBytes | undefined> {
    const { inbox } = this.#require();
    const own = await inbox.readFile(id, account);
    return own ?? ((await this.transcripts.findReply(account, ({ file }) => file?.id === id)) && inbox.readFile(id));
  }

  async send(message: Outgoing): Promise<void> {
    await this.transcripts.setDraft(message.address.channel, null);
    await this.#addReply(message);
  }

  /** A transcript only grows, so it is the page that puts the new reply in the place of the old. */
  replace(message: Outgoing): Promise<void> {
    return this.#addReply(message);
  }

  draft({ address, markdown }: Draft): Promise<void> {
    return this.transcripts.setDraft(address.channel, markdown);
  }

  async locate(destination: Destination): Promise<Address | undefined> {
    return "account" in destination ? addressOf(destination.account) : undefined;
  }

  #addReply({
    id,
    address,
    createdAt,
    buttons,
    file,
    replaces,
    replaceableUntil,
    ...message
  }: Outgoing): Promise<void> {
    const replaceable = replaceableUntil === undefined ? undefined : true;
    // With a file, the Markdown is a link that would work for anyone who had it.
    const markdown = file ? "" : message.markdown;
    const entry: Entry = { kind: "reply", id, at: createdAt, markdown, buttons, file, replaces, replaceable };
    return this.transcripts.add(address.channel, entry, (replaceableUntil ?? 0) - this.clock.now());
  }

  async #entryFor(account: string, id: string, utterance: Utterance): Promise<Exclude<Entry, { kind: "reply" }>> {
    const at = this.clock.now();
    if (utterance.kind === "text") {
      const { text, files } = utterance;
      return { kind: "text", id, at, text, files: files?.length ? await this.#describe(account, files) : undefined };
    }

    const reply = await this.transcripts.findReply(account, (each) => each.id === utterance.reply);
    const button = reply?.buttons.find(({ value }) => value === utterance.value);
    if (!button) throw new SkillwayError("NOT_FOUND", "That button is no longer part of this chat. Please ask again.");
    return { kind: "press", id, at, reply: utterance.reply, button };
  }

  /** One by one, so that only one file's bytes are in memory. */
  async #describe(account: string, ids: string[]): Promise<StoredFile[]> {
    const files: StoredFile[] = [];
    for (const id of new Set(ids)) {
      const file = await this.#require().inbox.readFile(id, account);
      if (!file) throw new SkillwayError("NOT_FOUND", "An attached file is no longer kept. Please attach it again.");
      files.push({ id, name: file.name, type: file.type, size: file.size });
    }
    return files;
  }

  #require(): Serving {
    if (this.#serving) return this.#serving;
    throw new SkillwayError("UNAVAILABLE", "The chat is starting or stopping. Please try again in a moment.");
  }
}

function formRequest(sender: Account, { value }: Pressed): FormRequest {
  return { sender, address: addressOf(sender.id), button: value, typesNumbers: true };
}

function addressOf(account: string): Address {
  return { platform: "web", tenant: "web", channel: account, shared: false };
}
