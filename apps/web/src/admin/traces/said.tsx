import type { Trace } from "@skillway/server";
import { Markdown } from "../../ui/markdown.tsx";
import { shortened } from "../format.ts";
import { MASK } from "./golden-case.ts";
import styles from "./trace-detail.module.css";

const WITHOUT_TEXT = new Map([
  ["execute", "Direct call"],
  ["job", "A job ended"],
  ["filled", "A form was sent"],
]);

export function MessageText({ text, decision }: Trace) {
  return text ? shortened(text) : <em>{WITHOUT_TEXT.get(decision) ?? `No text (${decision})`}</em>;
}

export function ReplyText({ reply }: Pick<Trace, "reply">) {
  if (!reply) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long reply has to be scrollable by keyboard
    <div className={styles.reply} tabIndex={0}>
      {reply === MASK ? (
        <small>The reply is masked, as it may be private or sensitive.</small>
      ) : (
        <Markdown source={reply} />
      )}
    </div>
  );
}
