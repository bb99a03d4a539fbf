import type { Pressed, Visit } from "@skillway/server";
import { Fragment, type ReactNode, type RefObject, useCallback } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { WORDS } from "../ui/words.ts";
import { type ChatApi, reasonOf } from "./api.ts";
import styles from "./chat.module.css";
import { Composer, focusUnlessTouch } from "./composer.tsx";
import { useAttachments } from "./files/use-attachments.ts";
import { FormDialog } from "./form/form-dialog.tsx";
import { useForm } from "./form/use-form.ts";
import { Header, StartOver } from "./header.tsx";
import { Message, Timestamp, Working } from "./message.tsx";
import type { Shelf } from "./shelf.ts";
import { Suggestions, Welcome } from "./suggestions.tsx";
import {
  awaitsReply,
  entryOf,
  followsPause,
  isFresh,
  keyOf,
  RESET,
  type Reply,
  type ReplyButton,
  timeline,
} from "./timeline.ts";
import { useScroll } from "./use-scroll.ts";
import { useSender } from "./use-sender.ts";
import { useTranscript } from "./use-transcript.ts";

interface ConversationProps {
  api: ChatApi;
  shelf: Shelf;
  visit: Visit;
  title: string;
  controls: ReactNode;
  input: RefObject<HTMLTextAreaElement | null>;
  notice: ReactNode;
  onStale(ever: boolean): void;
}

export function Conversation({ api, shelf, visit, title, controls, input, notice, onStale }: ConversationProps) {
  const visitor = visit.visitor.id;
  const transcript = useTranscript(api, visitor, onStale);
  const { entries, draft, status } = transcript;
  const sender = useSender({ api, shelf, visitor, onStale }, transcript);
  const items = timeline(entries ?? [], sender.unsent);
  // An empty draft alone shows nothing: it may be that of a rating, which no reply will end.
  const working = Boolean(draft) || awaitsReply(items);

  const last = items.at(-1);
  const ownWords = last?.kind === "said" && !draft;
  const scroller = useScroll(`${last && keyOf(last)} ${working} ${draft?.length}`, ownWords);

  const loaded = entries !== undefined;

  // A used button is disabled or goes away, and would take the focus with it.
  const focusInput = () => focusUnlessTouch(input.current);
  const say = (text: string) => {
    sender.say(text);
    focusInput();
  };

  const attachments = useAttachments({ limits: visit.files, upload: (file) => api.upload(visitor, file), reasonOf });
  const download = useCallback((id: string) => api.download(visitor, id), [api, visitor]);
  const form = useForm<Pressed>({
    open: (pressed) => api.openForm(visitor, pressed),
    submit(pressed, id, values) {
      sender.requireAllSent();
      return api.submitForm(visitor, { ...pressed, id, values });
    },
    reasonOf,
    onSent: focusInput,
  });
  const openForm = (reply: Reply, { value }: ReplyButton) => {
    sender.reconsider(reply);
    form.open({ reply: reply.id, value });
  };
  const dismiss = (
    <Button look="quiet" onClick={form.close}>
      {WORDS.dismiss}
    </Button>
  );

  return (
    <>
      <Header title={title}>
        {!isFresh(items) && <StartOver onClick={() => say(RESET)} />}
        {controls}
      </Header>
      <main className={styles.main}>
        {notice}
        {status === "lost" && <Notice>{WORDS.reconnecting}</Notice>}
        {form.failure && !form.shown && <Notice action={dismiss}>{form.failure}</Notice>}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the history has to be scrollable by keyboard */}
        <section ref={scroller} className={styles.scroller} tabIndex={0} aria-label={WORDS.history}>
          <div className={styles.messages} data-empty={items.length === 0}>
            {loaded && items.length === 0 && <Welcome visit={visit} />}
            {/* Made anew with the history in it, so that a screen reader announces only what comes later. */}
            <div key={String(loaded)} role="log" aria-label={WORDS.conversation} aria-busy={!loaded}>
              {items.map((item, index) => (
                <Fragment key={keyOf(item)}>
                  {followsPause(item, items[index - 1]) && <Timestamp at={entryOf(item).at} />}
                  <Message item={item} sender={sender} download={download} onOpenForm={openForm} onUsed={focusInput} />
                </Fragment>
              ))}
            </div>
            <Working active={working && status !== "lost"} draft={draft} />
            {loaded && !working && isFresh(items) && <Suggestions suggestions={visit.suggestions} onPick={say} />}
          </div>
        </section>
        <div className={styles.column}>
          <Composer ref={input} most={visit.messageCharacters} attachments={attachments} onSend={sender.say} />
        </div>
      </main>
      <FormDialog form={form} />
    </>
  );
}
