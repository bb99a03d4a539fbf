import { type Button, parseMarkdown } from "@skillway/core";
import { inRows, sortButtons } from "@skillway/core/adapter-kit";
import type { APIActionRowComponent, APIAllowedMentions, APIButtonComponent } from "discord.js";
import type { Root } from "mdast";
import { writeBlocks } from "./blocks.ts";
import { GAP } from "./inlines.ts";

export const MESSAGE_SIZE = 2000;
/** Five rows of five, less what the asides' own row may leave empty. */
export const MOST_BUTTONS = 20;
export const EPHEMERAL = 1 << 6;
const SUPPRESS_EMBEDS = 1 << 2;
const BUTTONS_IN_ROW = 5;
const COMPONENT = { row: 1, button: 2 } as const;
const STYLE = { primary: 1, default: 2, quiet: 2, link: 5 } as const;

export interface Rendered {
  content: string;
  components: APIActionRowComponent<APIButtonComponent>[];
  allowed_mentions: APIAllowedMentions;
  flags: number;
}

/** The body of every send and edit. `back` links to the conversation that a direct message answers. */
export function render({ markdown, buttons }: { markdown: string; buttons: Button[] }, back?: string): Rendered {
  const { answers, asides } = sortButtons(buttons);
  const foot = asides.map(buttonOf);
  if (back) foot.push({ type: COMPONENT.button, style: STYLE.link, label: "Continue in the channel", url: back });
  return {
    // Discord refuses an empty message.
    content: writeBlocks(parseMarkdown(markdown).children).trim() || GAP,
    components: [...rowsOf(answers.map(buttonOf)), ...rowsOf(foot)],
    allowed_mentions: { parse: [] },
    flags: SUPPRESS_EMBEDS,
  };
}

export function measure({ children }: Root): number {
  return writeBlocks(children).length;
}

/** An emoji with no label makes the smallest button that Discord has. */
function buttonOf({ label, value, style }: Button): APIButtonComponent {
  const face = style === "quiet" && /^\p{Emoji_Presentation}$/u.test(label) ? { emoji: { name: label } } : { label };
  return { type: COMPONENT.button, style: STYLE[style], custom_id: value, ...face };
}

function rowsOf(buttons: APIButtonComponent[]): Rendered["components"] {
  return inRows(buttons, BUTTONS_IN_ROW).map((components) => ({ type: COMPONENT.row, components }));
}
