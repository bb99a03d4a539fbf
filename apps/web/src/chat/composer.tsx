import type { StoredFile } from "@skillway/server";
import { ArrowUp } from "lucide-react";
import {
  type KeyboardEvent,
  type RefObject,
  type SyntheticEvent,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
} from "react";
import { Button } from "../ui/button.tsx";
import { WORDS } from "../ui/words.ts";
import styles from "./composer.module.css";
import { AttachButton, AttachmentList } from "./files/attachments.tsx";
import type { Attachments } from "./files/use-attachments.ts";

/** The key code of a key that an input method handled. Safari ends the composition before it reports that Enter. */
const IME_KEY_CODE = 229;

interface ComposerProps {
  ref: RefObject<HTMLTextAreaElement | null>;
  /** The most characters that a message may have. */
  most: number;
  attachments: Attachments;
  onSend(text: string, files: StoredFile[]): void;
}

export function Composer({ ref, most, attachments, onSend }: ComposerProps) {
  const [text, setText] = useState("");
  const message = text.trim();
  const excess = message.length - most;
  const ready = (message !== "" || attachments.all.length > 0) && excess <= 0;
  /** The person has said to send it, and it goes once its files are uploaded. */
  const [due, setDue] = useState(false);

  // A widget whose visitor changes must not take the focus from someone who is typing in the host's page.
  useEffect(() => (document.hasFocus() ? focusUnlessTouch(ref.current) : undefined), [ref]);

  useLayoutEffect(() => {
    if (!ref.current) return;
    ref.current.style.height = "auto";
    if (text) ref.current.style.height = `${ref.current.scrollHeight}px`;
  }, [ref, text]);

  const send = useEffectEvent(() => {
    setDue(false);
    const files = ready && attachments.stored();
    if (!files) return;
    onSend(message, files);
    attachments.forget(files);
    setText("");
  });
  useEffect(() => {
    if (due && !attachments.uploading) send();
  }, [due, attachments.uploading]);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!ready) return;
    setDue(true);
    ref.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.shiftKey && !isComposing(event.nativeEvent)) submit(event);
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      {excess > 0 && (
        <p role="alert" className={styles.excess}>
          {WORDS.tooLong(message.length.toLocaleString("en"), most.toLocaleString("en"))}
        </p>
      )}
      <AttachmentList attachments={attachments} onUsed={() => focusUnlessTouch(ref.current)} />
      <div className={styles.box}>
        <AttachButton attachments={attachments} />
        <textarea
          ref={ref}
          rows={1}
          dir="auto"
          enterKeyHint="send"
          aria-label={WORDS.message}
          aria-description={WORDS.keys}
          aria-invalid={excess > 0}
          placeholder={WORDS.placeholder}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
          onPaste={attachments.onPaste}
        />
        <Button type="submit" look="primary" round aria-label={WORDS.send} disabled={!ready || due}>
          <ArrowUp />
        </Button>
      </div>
    </form>
  );
}

export function isComposing(event: globalThis.KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** On a touch screen, focus would open the keyboard over what the person is reading. */
export function focusUnlessTouch(input: HTMLElement | null): void {
  if (!matchMedia("(pointer: coarse)").matches) input?.focus();
}
