import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { BotButton, Delivery, ShownForm } from "../emulator.ts";
import type { Gateway } from "./gateway.ts";
import type { Channel, Guild, Interaction, Post, User } from "./guild.ts";
import { ACKNOWLEDGE_WITHIN } from "./interaction-routes.ts";
import { buttonsOf } from "./message-body.ts";
import { type Modal, shownField, submittedField } from "./modal.ts";
import * as payloads from "./payloads.ts";

const TYPE = { command: 2, press: 3, submission: 5 };

type Begun = { interaction: Interaction; delivery: Delivery };

/** One person's Discord app, as far as it begins interactions. */
export class Client {
  constructor(
    private readonly guild: Guild,
    private readonly gateway: Gateway,
    private readonly user: User,
  ) {}

  command(text: string, channel: Channel, stale: boolean): Promise<Begun> {
    const [[name, command] = []] = this.guild.commands;
    if (!command) throw new Error("The bot has registered no slash command.");
    const isOffered = command.contexts?.includes(payloads.contextOf(channel)) ?? true;
    if (!isOffered && !stale) throw new Error(`/${name} isn't offered there.`);
    const options = text === "" ? undefined : [{ type: 3, name: command.option, value: text }];
    return this.#begin("command", channel, { data: { id: this.guild.nextId(), type: 1, name, options } });
  }

  press(button: BotButton): Promise<Begun> {
    const post = this.#postOf(button);
    const data = { component_type: 2, custom_id: button.value };
    return this.#begin("press", post.channel, { data, message: payloads.post(this.guild, post) });
  }

  async openForm(button: BotButton): Promise<ShownForm | undefined> {
    const { modal } = (await this.press(button)).interaction;
    return modal && this.#show(modal, this.#postOf(button));
  }

  #show(modal: Modal, from: Post): ShownForm {
    const form: ShownForm = {
      title: modal.title,
      fields: modal.components.map(shownField),
      submit: async (values) => {
        const entered = (label: string) =>
          values[label] ??
          Object.entries(values).find(([part]) => label.toLowerCase().includes(part.toLowerCase()))?.[1];
        const components = modal.components.map((field) => submittedField(field, entered(field.label)));
        if (components.includes(undefined)) {
          const fields = form.fields.map((field, at) => (components[at] ? field : { ...field, error: "Required" }));
          return { ...form, fields };
        }
        const fields = { data: { custom_id: modal.custom_id, components }, message: payloads.post(this.guild, from) };
        const { original } = (await this.#begin("submission", from.channel, fields)).interaction;
        const [button] = original?.body ? buttonsOf(original.body) : [];
        const next = original && button && (await this.openForm({ ...button, message: original.id }));
        const isNextPage = next && next.title !== modal.title && !next.fields.some(({ error }) => error);
        return isNextPage ? next.submit(values) : next;
      },
    };
    return form;
  }

  #postOf({ message, label }: BotButton): Post {
    const post = this.guild.posts.get(message);
    if (!post) throw new Error(`The message under "${label}" is gone.`);
    return post;
  }

  async #begin(kind: Interaction["kind"], channel: Channel, fields: object): Promise<Begun> {
    const { guild, gateway, user } = this;
    const [id, token, at] = [guild.nextId(), randomUUID(), guild.clock.now()];
    const interaction: Interaction = { id, token, at, kind, channel, user: user.id, acknowledged: false };
    guild.interactions.set(token, interaction);
    const deliver = async (): Promise<Delivery> => {
      gateway.announce("INTERACTION_CREATE", {
        ...payloads.interaction(interaction, user),
        type: TYPE[kind],
        ...fields,
      });
      const read = await gateway.caughtUp();
      for (let waited = 0; read && !interaction.acknowledged && waited < ACKNOWLEDGE_WITHIN; waited += 5)
        await setTimeout(5);
      return { acknowledged: interaction.acknowledged, redeliver: deliver };
    };
    return { interaction, delivery: await deliver() };
  }
}
