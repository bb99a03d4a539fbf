import { parseMarkdown, plainText } from "@skillway/core";
import { z } from "zod";
import type { BotMessage } from "../emulator.ts";

export interface Content extends Pick<BotMessage, "text" | "rows" | "pinged" | "raw"> {
  buttons: { label: string; value: string; data: unknown }[];
}

const action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Action.Submit"), title: z.string().min(1), data: z.record(z.string(), z.string()) }),
  z.object({ type: z.literal("Action.OpenUrl"), url: z.string() }),
]);

type Element =
  | { type: "TextBlock"; text: string }
  | { type: "RichTextBlock"; inlines: { text: string }[] }
  | { type: "CodeBlock"; codeSnippet: string }
  | { type: "Container"; items: Element[] }
  | { type: "ColumnSet"; columns: { items: Element[]; selectAction?: z.infer<typeof action> | undefined }[] }
  | { type: "Table"; rows: { cells: { items: Element[] }[] }[] }
  | { type: "ActionSet"; actions: z.infer<typeof action>[] };

const items: z.ZodType<Element[]> = z.lazy(() => z.array(element));
const run = z.object({ type: z.literal("TextRun"), text: z.string().min(1), selectAction: action.optional() });
const cell = z.object({ type: z.literal("TableCell"), items });
const element = z.discriminatedUnion("type", [
  z.object({ type: z.literal("TextBlock"), text: z.string() }),
  z.object({ type: z.literal("RichTextBlock"), inlines: z.array(run).min(1) }),
  z.object({ type: z.literal("CodeBlock"), codeSnippet: z.string() }),
  z.object({ type: z.literal("Container"), items }),
  z.object({ type: z.literal("ColumnSet"), columns: z.array(z.object({ items, selectAction: action.optional() })) }),
  z.object({ type: z.literal("Table"), rows: z.array(z.object({ cells: z.array(cell) })) }),
  z.object({ type: z.literal("ActionSet"), actions: z.array(action).max(6) }),
]);

const card = z.object({
  type: z.literal("AdaptiveCard"),
  version: z.string().regex(/^1\.[0-5]$/),
  body: items,
  msteams: z.object({ entities: z.array(z.object({ type: z.string() })).optional() }).optional(),
});

/** What a bot may post, as far as this emulator can draw it. */
export const postSchema = z.object({
  type: z.enum(["message", "typing"]),
  text: z.string().default(""),
  textFormat: z.enum(["plain", "markdown"]).default("markdown"),
  attachments: z
    .array(z.object({ contentType: z.literal("application/vnd.microsoft.card.adaptive"), content: card }))
    .default([]),
  entities: z
    .array(
      z.object({
        type: z.string(),
        streamId: z.string().optional(),
        streamType: z.enum(["informative", "streaming", "final"]).optional(),
        streamSequence: z.number().optional(),
      }),
    )
    .default([]),
});

export type Posted = z.infer<typeof postSchema>;

/** What a reader sees. Markup that Teams would act on is acted on, so text that wasn't kept inert shows. */
export function contentOf({ text, textFormat, attachments, entities }: Posted, raw: unknown): Content {
  const cards = attachments.map(({ content }) => content);
  const mentions = [...entities, ...cards.flatMap(({ msteams }) => msteams?.entities ?? [])];
  const content: Content = {
    text: "",
    rows: [],
    buttons: [],
    pinged: mentions.some(({ type }) => type === "mention"),
    raw,
  };
  const untagged = text.replace(/<[^<>]+>/g, "");
  const own = textFormat === "plain" ? untagged : plainText(parseMarkdown(untagged));
  content.text = [own, ...cards.map(({ body }) => draw(body, content))].filter(Boolean).join("\n");
  return content;
}

/** Gives the elements' text, and adds their rows and buttons to `content`. */
function draw(elements: Element[], content: Content): string {
  const addButton = (each: z.infer<typeof action>) => {
    if (each.type !== "Action.Submit") return;
    content.buttons.push({ label: each.title, value: Object.values(each.data).join(), data: each.data });
  };
  function lines(element: Element): string[] {
    switch (element.type) {
      case "TextBlock":
        return [withDates(plainText(parseMarkdown(element.text)))];
      case "RichTextBlock":
        return [
          element.inlines
            .map(({ text }) => withDates(text))
            .join("")
            .replace(/^\u00a0$/, ""),
        ];
      case "CodeBlock":
        return [element.codeSnippet];
      case "Container":
        return [draw(element.items, content)];
      case "ColumnSet": {
        for (const { selectAction } of element.columns) if (selectAction) addButton(selectAction);
        const columns = element.columns.filter(({ selectAction }) => !selectAction);
        return columns.length > 0 ? [columns.map((column) => draw(column.items, content)).join(" ")] : [];
      }
      case "Table": {
        const rows = element.rows.map(({ cells }) => cells.map((each) => draw(each.items, content)));
        content.rows.push(...rows);
        return rows.map((cells) => cells.join(" | "));
      }
      case "ActionSet":
        element.actions.forEach(addButton);
        return [];
    }
  }
  return elements.flatMap(lines).join("\n");
}

function withDates(text: string): string {
  return text.replace(/\{\{(?:DATE|TIME)\(([^,()]+)[^()]*\)\}\}/g, "$1");
}
