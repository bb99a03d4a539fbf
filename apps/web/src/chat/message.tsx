import { Check, CircleAlert, ThumbsDown, ThumbsUp } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Markdown } from "../ui/markdown.tsx";
import { WORDS } from "../ui/words.ts";
import { type Download, SharedFile } from "./files/shared-file.tsx";
import styles from "./message.module.css";
import { type Item, isQuiet, isReset, type Reply, type ReplyButton, type ShownButton } from "./timeline.ts";
import type { Sender } from "./use-sender.ts";

const RATINGS = new Map([
  ["👍", { name: WORDS.helpful, Icon: ThumbsUp }],
  ["👎", { name: WORDS.notHelpful, Icon: ThumbsDown }],
]);

interface MessageProps {
  item: Item;
  sender: Sender;
  download: Download;
  onOpenForm(reply: Reply, button: ReplyButton): void;
  /** One of the message's buttons was used. */
  onUsed(): void;
}

export function Message({ item, sender, download, onOpenForm, onUsed }: MessageProps) {
  function use(action: () => void) {
    action();
    onUsed();
  }

  if (item.kind === "reply") {
    const { reply } = item;
    const press = (button: ReplyButton) =>
      button.opensForm ? onOpenForm(reply, button) : use(() => sender.press(reply, button));
    return (
      <article className={styles.reply} data-from="bot">
        <Logo size={24} />
        <div>
          <span className="visually-hidden">Skillway: </span>
          {reply.file ? <SharedFile file={reply.file} download={download} /> : <Markdown source={reply.markdown} />}
          <Buttons buttons={item.buttons.filter((button) => !isQuiet(button))} onPress={press} />
          <Buttons buttons={item.buttons.filter(isQuiet)} onPress={press} />
        </div>
      </article>
    );
  }

  if (isReset(item)) return <p className={styles.divider}>{WORDS.startedOver}</p>;

  const { said, failure } = item;
  const words = said.kind === "text" ? said.text : said.button.opensForm ? WORDS.formSent : said.button.label;
  return (
    <article className={styles.said} data-from="visitor">
      <span className="visually-hidden">{WORDS.you}</span>
      {said.kind === "text" && said.files?.map((file) => <SharedFile key={file.id} file={file} download={download} />)}
      {words && (
        <p className={styles.bubble} dir="auto">
          {words}
        </p>
      )}
      {failure && (
        <div className={styles.failure}>
          <p>
            <CircleAlert /> {failure}
          </p>
          <Button onClick={() => use(() => sender.retry(said))}>{WORDS.tryAgain}</Button>
          <Button look="quiet" onClick={() => use(() => sender.discard(said))}>
            {WORDS.discard}
          </Button>
        </div>
      )}
    </article>
  );
}

export function Timestamp({ at }: { at: number }) {
  const date = new Date(at);
  return (
    <time className={styles.timestamp} dateTime={date.toISOString()}>
      {date.toLocaleString([], {
        weekday: "short",
        day: "numeric",
        month: "short",
        hour: "numeric",
        minute: "2-digit",
      })}
    </time>
  );
}

function Buttons({ buttons, onPress }: { buttons: ShownButton[]; onPress(button: ReplyButton): void }) {
  if (buttons.length === 0) return null;
  return (
    <div className={styles.buttons}>
      {buttons.map(({ state, ...button }) => {
        const rating = isQuiet(button) ? RATINGS.get(button.label) : undefined;
        return (
          <Button
            key={button.value}
            look={button.style}
            round={rating !== undefined}
            aria-label={rating?.name}
            title={rating?.name}
            aria-haspopup={button.opensForm && "dialog"}
            disabled={state !== "open"}
            aria-pressed={state === "chosen" || undefined}
            onClick={() => onPress(button)}
          >
            {state === "chosen" && !rating && <Check />}
            {rating ? <rating.Icon /> : button.label}
          </Button>
        );
      })}
    </div>
  );
}

/** A draft stays out of the live region: a screen reader hears that work is going on, and then the reply once. */
export function Working({ active, draft }: { active: boolean; draft: string | undefined }) {
  return (
    <>
      <p role="status" className="visually-hidden">
        {active && WORDS.working}
      </p>
      {active && (
        <div className={styles.reply}>
          <Logo size={24} />
          <div>
            {draft && <Markdown source={draft} />}
            <div className={styles.dots}>
              <span />
              <span />
              <span />
            </div>
          </div>
        </div>
      )}
    </>
  );
}
