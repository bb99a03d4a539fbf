import { parseMarkdown, plainText } from "@skillway/core";
import { z } from "zod";

/** A button, with the activity that a press of it sends. */
export interface Pressable {
  label: string;
  value: string;
  sends: { type: "message" | "invoke"; name?: string; value: unknown };
}

const dialogMark = z.object({ type: z.literal("task/fetch") });
const data = z.object({ msteams: dialogMark.optional() }).catchall(z.string());

const action = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Action.Submit"), title: z.string().min(1), data }),
  z.object({ type: z.literal("Action.OpenUrl"), url: z.string() }),
]);

type Element =
  | { type: "TextBlock"; text: string }
  | { type: "RichTextBlock"; inlines: { text: string }[] }
  | { type: "CodeBlock"; codeSnippet: string }
  | { type: "Container"; items: Element[]; targetWidth?: "atMost:narrow" | undefined }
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
  z.object({ type: z.literal("Container"), items, targetWidth: z.literal("atMost:narrow").optional() }),
  z.object({ type: z.literal("ColumnSet"), columns: z.array(z.object({ items, selectAction: action.optional() })) }),
  z.object({ type: z.literal("Table"), rows: z.array(z.object({ cells: z.array(cell) })) }),
  z.object({ type: z.literal("ActionSet"), actions: z.array(action).max(6) }),
]);

export const cardSchema = z.object({
  type: z.literal("AdaptiveCard"),
  version: z.string().regex(/^1\.[0-5]$/),
  body: items,
  msteams: z.object({ entities: z.array(z.object({ type: z.string() })).optional() }).optional(),
});

/** Gives the elements' text, and adds their rows and buttons to `content`. */
export function draw(elements: Element[], content: { rows: string[][]; buttons: Pressable[] }): string {
  const addButton = (each: z.infer<typeof action>) => {
    if (each.type !== "Action.Submit") return;
    const { msteams, ...own } = each.data;
    const sends: Pressable["sends"] = msteams
      ? { type: "invoke", name: "task/fetch", value: { data: { ...own, ...msteams } } }
      : { type: "message", value: own };
    content.buttons.push({ label: each.title, value: Object.values(own).join(), sends });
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
        // The screen is a desktop's.
        return element.targetWidth ? [] : [draw(element.items, content)];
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
