import { useMutation } from "@tanstack/react-query";
import { ArrowUp, MessagesSquare, Waypoints } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { AttachButton, AttachmentList } from "../../chat/files/attachments.tsx";
import { useAttachments } from "../../chat/files/use-attachments.ts";
import { Button } from "../../ui/button.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { Callout } from "../parts/callout.tsx";
import { TextField } from "../parts/fields.tsx";
import { Inline, Section } from "../parts/layout.tsx";
import { Empty } from "../parts/states.tsx";
import { TraceDetail } from "../traces/trace-detail.tsx";
import type { Acting } from "./acting.tsx";
import styles from "./conversation.module.css";
import { PersonaFiles, uploadAs } from "./files.tsx";
import type { Chat, Turn } from "./use-chat.ts";

/** As the server has them. */
const FILE_LIMITS = { count: 10, bytes: 20 * 2 ** 20 };

export function Conversation({ acting, chat }: { acting: Acting; chat: Chat }) {
  const { turns } = chat;
  const [text, setText] = useState("");
  const [chosen, inspect] = useState<Turn>();
  const inspected = chosen ?? turns.findLast(({ trace }) => trace);
  const answered = turns.findLast(({ content, buttons }) => content || buttons.some(({ lasting }) => !lasting));
  const log = useRef<HTMLDivElement>(null);

  const { as } = acting;
  const attachments = useAttachments({
    limits: as === "anonymous" ? undefined : FILE_LIMITS,
    upload: (file) => uploadAs(as, file),
    reasonOf: (error) => (error instanceof Error ? error.message : ""),
  });

  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: chat.say,
    onSuccess(_, said) {
      inspect(undefined);
      attachments.forget(said.attached ?? []);
    },
    onError: (_, { content }) => content.kind === "text" && setText((typed) => typed || content.text),
  });

  useEffect(() => {
    const last = log.current?.children[isPending ? turns.length : turns.length - 1];
    if (last instanceof HTMLElement) log.current?.scrollTo({ top: last.offsetTop });
  }, [isPending, turns]);

  return (
    <div className={styles.playground}>
      <div className={styles.chat}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the log has to be scrollable by keyboard */}
        <div ref={log} role="log" aria-label="Conversation" tabIndex={0} className={styles.log}>
          {turns.map((turn) => (
            <div key={turn.number} className={styles.turn}>
              <div className={styles.attached}>
                <PersonaFiles as={as} files={turn.attached} />
              </div>
              {turn.said && <p className={styles.said}>{turn.said}</p>}
              <Markdown source={turn.markdown} />
              <PersonaFiles as={as} files={turn.files} />
              <Inline>
                {turn.buttons.map(({ label, value, style, lasting }) => (
                  <Button
                    key={value}
                    look={style}
                    disabled={isPending || (turn !== answered && !lasting)}
                    onClick={() => mutate({ said: label, content: { kind: "press", value } })}
                  >
                    {label}
                  </Button>
                ))}
                {turn.trace && turn !== inspected && (
                  <Button look="quiet" onClick={() => inspect(turn)}>
                    <Waypoints /> Show its trace
                  </Button>
                )}
              </Inline>
            </div>
          ))}
          {isPending && (
            <div className={styles.turn}>
              {variables.said && <p className={styles.said}>{variables.said}</p>}
              <small>Working…</small>
            </div>
          )}
          {turns.length === 0 && !isPending && (
            <Empty icon={MessagesSquare} title="Ask as a person would">
              Or send <code>!help</code> to see what this caller may use.
            </Empty>
          )}
        </div>
        {error && <Callout tone="danger">{error.message}</Callout>}
        {chat.isDeaf && !error && (
          <Callout tone="warning">The server isn't answering, so later results may be missing.</Callout>
        )}
        <form
          onPaste={attachments.onPaste}
          onSubmit={(event) => {
            event.preventDefault();
            const attached = isPending || attachments.uploading ? undefined : attachments.stored();
            if (!attached || (!text.trim() && attached.length === 0)) return;
            mutate({ said: text, attached, content: { kind: "text", text, files: attached.map(({ id }) => id) } });
            setText("");
          }}
        >
          <div className={styles.attachments}>
            <AttachmentList attachments={attachments} />
          </div>
          <TextField label="Message" value={text} onChange={setText} />
          <AttachButton attachments={attachments} />
          <Button type="submit" look="primary" round aria-label="Send" disabled={attachments.uploading}>
            <ArrowUp />
          </Button>
        </form>
      </div>
      <Section card title="Trace">
        {inspected?.trace ? <TraceDetail trace={inspected.trace} /> : <small>Each turn's trace appears here.</small>}
      </Section>
    </div>
  );
}
