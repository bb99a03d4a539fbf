import { Activity, type ReactNode, type RefObject, useEffect } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { WORDS } from "../ui/words.ts";
import type { ChatApi } from "./api.ts";
import styles from "./chat.module.css";
import { Conversation } from "./conversation.tsx";
import { Header } from "./header.tsx";
import type { Shelf } from "./shelf.ts";
import type { Visiting } from "./use-visit.ts";

interface ChatProps {
  api: ChatApi;
  shelf: Shelf;
  visiting: Visiting;
  title: string;
  /** For the end of the header. */
  controls: ReactNode;
  notice?: ReactNode;
  input: RefObject<HTMLTextAreaElement | null>;
}

/**
 * The visitor's conversation. While it is in doubt who is here, it is hidden and its connections are closed, but what
 * is half written stays for the same person. Its key sees to it that nothing of one visitor's is left for the next.
 */
export function Chat({ visiting, notice, ...shared }: ChatProps) {
  const { visit, isCurrent, failure, doubt, onStale } = visiting;
  useEffect(() => document.documentElement.setAttribute("lang", WORDS.language), []);
  const tryAgain = (
    <Button look="quiet" onClick={doubt}>
      {WORDS.tryAgain}
    </Button>
  );

  return (
    <div className={styles.chat}>
      {!isCurrent && (
        <>
          <Header title={shared.title}>{shared.controls}</Header>
          {notice}
          {failure && <Notice action={tryAgain}>{failure}</Notice>}
        </>
      )}
      {visit && (
        <Activity key={visit.visitor.id} mode={isCurrent ? "visible" : "hidden"}>
          <Conversation visit={visit} notice={notice} onStale={onStale} {...shared} />
        </Activity>
      )}
    </div>
  );
}
