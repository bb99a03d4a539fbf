import { type Button, parseMarkdown } from "@skillway/core";
import { inRows, sortButtons, truncate } from "@skillway/core/adapter-kit";
import type { APIActionRowComponent, APIAllowedMentions, APIButtonComponent } from "discord.js";
import type { Root } from "mdast";
import { writeBlocks } from "./blocks.ts";
import { idOfStep } from "./form-step.ts";
import { escapeText, GAP } from "./inlines.ts";

export const MESSAGE_SIZE = 2000;
/** Five rows of five, less the link back from a direct message. */
export const MOST_BUTTONS = 24;
export const EPHEMERAL = 1 << 6;
const SUPPRESS_EMBEDS = 1 << 2;
const BUTTONS_IN_ROW = 5;
const MOST_ROWS = 5;
const LONGEST_LABEL = 80;
const COMPONENT = { row: 1, button: 2 } as const;
const STYLE = { primary: 1, default: 2, quiet: 2, link: 5 } as const;

export type Link = { label: string; url: string };

export interface Rendered {
  content: string;
  components: APIActionRowComponent<APIButtonComponent>[];
  allowed_mentions: APIAllowedMentions;
  flags: number;
}

/** The body of every send and edit. `back` links to the conversation that a direct message answers. */
export function render({ markdown, buttons }: { markdown: string; buttons: Button[] }, back?: Link): Rendered {
  const { answers, asides } = sortButtons(buttons);
  const foot = asides.map(buttonOf);
  if (back)
    foot.push({ type: COMPONENT.button, style: STYLE.link, label: truncate(back.label, LONGEST_LABEL), url: back.url });
  const main = answers.map(buttonOf);
  const apart = [...rowsOf(main), ...rowsOf(foot)];
  return {
    // Discord refuses an empty message.
    content: writeBlocks(parseMarkdown(markdown).children).trim() || GAP,
    components: apart.length <= MOST_ROWS ? apart : rowsOf([...main, ...foot]),
    allowed_mentions: { parse: [] },
    flags: SUPPRESS_EMBEDS,
  };
}

/** Plain text for one person's eyes, in answer to their interaction. */
export function renderNote(text: string, button?: { label: string; id: string }): Rendered {
  const label = truncate(button?.label ?? "", LONGEST_LABEL);
  return {
    content: truncate(escapeText(text), MESSAGE_SIZE),
    components: rowsOf(button ? [buttonOf({ label, value: button.id, style: "primary" })] : []),
    allowed_mentions: { parse: [] },
    flags: SUPPRESS_EMBEDS | EPHEMERAL,
  };
}

export function measure({ children }: Root): number {
  return writeBlocks(children).length;
}

/** An emoji with no label makes the smallest button that Discord has. */
function buttonOf({ label, value, style, opensForm }: Button): APIButtonComponent {
  const face = style === "quiet" && /^\p{Emoji_Presentation}$/u.test(label) ? { emoji: { name: label } } : { label };
  const id = opensForm ? idOfStep({ button: value, page: 0, inSight: false }) : value;
  return { type: COMPONENT.button, style: STYLE[style], custom_id: id, ...face };
}

function rowsOf(buttons: APIButtonComponent[]): Rendered["components"] {
  return inRows(buttons, BUTTONS_IN_ROW).map((components) => ({ type: COMPONENT.row, components }));
}
