import { type Address, DeliveryError, type Outgoing, type Sent, Voice } from "@skillway/core";
import { type AdapterParts, Replaceables } from "@skillway/core/adapter-kit";
import type { RawFile } from "discord.js";
import { interactionOf, originOf, routeOf } from "./address.ts";
import { asDeliveryError, isFinal, REFUSAL, type Rest, unless } from "./api.ts";
import { answer, COMMAND } from "./interactions.ts";
import { type Placed, type Posted, type Posts, pathOf } from "./posts.ts";
import { type Link, type Rendered, render } from "./render.ts";

const CLOSED = [REFUSAL.closedToDirectMessages, REFUSAL.noServerInCommon];

/** Sends the outbox's messages. All that it needs is in the message or the store, so any instance can. */
export class Sender {
  readonly #replaceables: Replaceables<Placed["path"]>;

  constructor(
    private readonly rest: Rest,
    private readonly posts: Posts,
    private readonly parts: Pick<AdapterParts, "records" | "clock" | "phrases">,
  ) {
    this.#replaceables = new Replaceables(parts);
  }

  /** Where Discord refuses the upload, as without the permission, the message's own text gives a link to the file. */
  async send(message: Outgoing, upload?: RawFile): Promise<Sent> {
    const { id, path } = await this.#deliver(message, upload ? [upload] : [])
      .catch((error) => (upload && isFinal(error) ? this.#deliver(message, []) : Promise.reject(error)))
      .catch((error) => Promise.reject(asDeliveryError(error)));
    await this.#replaceables.note(message, path);
    return { repliesTo: id };
  }

  async replace(message: Outgoing): Promise<unknown> {
    const earlier = await this.#replaceables.find(message);
    if (!earlier) return this.send(message);
    const inChannel = earlier.startsWith("/channels/");
    const body = render(
      message,
      inChannel && isHidden(message) ? linkTo(message.address, this.#voiceOf(message)) : undefined,
    );
    try {
      return await this.rest.patch(earlier, { body, auth: inChannel });
    } catch (error) {
      if (!isFinal(error)) throw asDeliveryError(error);
      return this.send(message);
    }
  }

  async #deliver(message: Outgoing, files: RawFile[]): Promise<Placed> {
    const { id, address, to, attempts } = message;
    const interaction = interactionOf(address, to);
    const hidden = isHidden(message);
    const content = bodyOf(message, files);

    // What goes through an interaction has no nonce, so a press that can be answered with an ordinary message is.
    if (interaction && (hidden || interaction.kind === "command")) {
      const placed = await answer(this.rest, interaction, { content, files, hidden, repeated: attempts > 0 });
      if (placed) return placed;
    }
    const posted = await (hidden
      ? whisper(this.posts, message, files, this.#voiceOf(message))
      : this.posts.post(address, content, id, files));
    return { id: posted.id, path: pathOf(posted) };
  }

  #voiceOf({ language }: Outgoing): Voice {
    return new Voice(language, this.parts.phrases);
  }
}

function bodyOf(message: Outgoing, files: RawFile[], back?: Link): Rendered {
  return files.length > 0 ? { ...render(message), content: "" } : render(message, back);
}

function isHidden({ address, to, private: isPrivate }: Outgoing): boolean {
  return address.shared && (isPrivate || interactionOf(address, to)?.unseen === true);
}

/** Outside an interaction, the only private way to a person is a direct message. */
async function whisper(posts: Posts, message: Outgoing, files: RawFile[], voice: Voice): Promise<Posted> {
  const { id, turn = id, address, to } = message;
  if (!to) throw new DeliveryError("A private message needs a recipient.", "never");
  const direct = await posts.openDirect(to);
  const body = bodyOf(message, files, linkTo(address, voice));
  const posted = direct && (await unless<Posted>(CLOSED, posts.post(direct, body, id, files)));
  if (posted) return posted;

  // The turn is the nonce, so a reply of several parts says this once.
  const notice = render({ markdown: voice.say("noDirectMessages", { command: COMMAND.name }), buttons: [] });
  if (routeOf(address).message) await posts.post(address, notice, `closed-${turn}`);
  throw new DeliveryError("This person takes no direct messages from the bot.", "never");
}

function linkTo(address: Address, voice: Voice): Link {
  const asked = routeOf(address).message ?? [];
  const url = ["https://discord.com/channels", address.tenant, originOf(address), asked].flat().join("/");
  return { label: voice.label("continueInChannel"), url };
}
