// What the adapter sends, put through the validators of discord.js's own builders.
import {
  ButtonBuilder,
  LabelBuilder,
  ModalBuilder,
  SlashCommandBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
} from "discord.js";
import { expect, it } from "vitest";
import { COMMAND } from "./interactions.ts";
import { modalOf } from "./modal.ts";
import { render, renderNote } from "./render.ts";

/** A builder checks a value in its setter, and not in its constructor. So each one is set: `custom_id` by `setCustomId`. */
function build(builder, { type, ...fields }) {
  for (const [key, value] of Object.entries(fields)) {
    builder[key === "url" ? "setURL" : `set_${key}`.replace(/_(.)/g, (_, letter) => letter.toUpperCase())](value);
  }
  return builder;
}

const long = "long ".repeat(60);
const value = "v".repeat(80);

it("registers a valid command", () => {
  const { options, ...command } = COMMAND;
  const built = build(new SlashCommandBuilder(), command).addStringOption((option) => build(option, options[0]));
  expect(built.toJSON()).toMatchObject(COMMAND);
});

it("sends valid buttons", () => {
  const buttons = [
    { label: "a".repeat(75), value, style: "primary", opensForm: true },
    { label: "👍", value: "v".repeat(100), style: "quiet" },
  ];
  const bodies = [
    render({ markdown: "a", buttons }, { label: long, url: "https://a.example" }),
    renderNote("a", { label: long, id: value }),
  ];
  const sent = bodies.flatMap(({ components }) => components).flatMap(({ components }) => components);
  expect(sent).toHaveLength(4);
  expect(sent.map((button) => build(new ButtonBuilder(), button).toJSON())).toMatchObject(sent);
});

it("sends a valid modal, however long the form's words are", () => {
  const options = (length) => Array.from({ length }, (_, at) => ({ label: "o".repeat(75), value: `${at}` }));
  const fields = [
    { control: { kind: "text", multiline: true }, value: "x".repeat(4000), error: long },
    { control: { kind: "text" }, value: "x".repeat(4001), error: long },
    { control: { kind: "date" }, error: long },
    { control: { kind: "choice", options: options(25), multiple: true }, value: ["1", "2"], error: long },
    { control: { kind: "choice", options: options(100) }, value: ["1"], error: long },
    { control: { kind: "number" }, hint: long },
  ].map((field, at) => ({ id: `${at}`, label: long, group: long, required: true, ...field }));

  for (const page of [0, 1]) {
    const sent = modalOf({ title: long, fields }, { button: value, page, inSight: true });
    const { components, ...modal } = sent;
    const labels = components.map(({ component, ...label }) =>
      component.options
        ? build(new LabelBuilder(), label).setStringSelectMenuComponent(build(new StringSelectMenuBuilder(), component))
        : build(new LabelBuilder(), label).setTextInputComponent(build(new TextInputBuilder(), component)),
    );
    expect(build(new ModalBuilder(), modal).addLabelComponents(labels).toJSON()).toMatchObject(sent);
  }
  expect(() => build(new TextInputBuilder(), { custom_id: long })).toThrow();
});
