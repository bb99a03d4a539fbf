import type { PlayRequest, PlayResponse } from "@skillway/server";
import { useMutation } from "@tanstack/react-query";
import { ArrowUp, MessagesSquare, Waypoints } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Markdown } from "../../ui/markdown.tsx";
import { request } from "../data/request.ts";
import { Callout } from "../parts/callout.tsx";
import { TextField } from "../parts/fields.tsx";
import { Inline, Section } from "../parts/layout.tsx";
import { Empty } from "../parts/states.tsx";
import { TraceDetail } from "../traces/trace-detail.tsx";
import type { Acting } from "./acting.tsx";
import styles from "./conversation.module.css";

interface Said {
  /** What was typed, or the label of the button that was pressed. */
  said: string;
  content: PlayRequest["content"];
}
type Turn = Said & PlayResponse & { number: number };

export function Conversation({ acting }: { acting: Acting }) {
  // Not `randomUUID`, which a page served over plain HTTP doesn't have.
  const [conversation] = useState(() => crypto.getRandomValues(new Uint32Array(3)).join("-"));
  const [turns, setTurns] = useState<Turn[]>([]);
  const [text, setText] = useState("");
  const [inspected, inspect] = useState<Turn>();
  const log = useRef<HTMLDivElement>(null);

  const { mutate, isPending, variables, error } = useMutation({
    mutationFn({ content }: Said) {
      const body: PlayRequest = { ...acting, conversation, content };
      return request<PlayResponse>("/console/playground", { method: "POST", body });
    },
    onSuccess(answer, said) {
      const turn = { ...said, ...answer, number: turns.length };
      setTurns([...turns, turn]);
      inspect(turn);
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
              <p className={styles.said}>{turn.said}</p>
              <Markdown source={turn.markdown} />
              <Inline>
                {turn.buttons.map(({ label, value, style }) => (
                  <Button
                    key={value}
                    look={style}
                    disabled={isPending || turn !== turns.at(-1)}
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
              <p className={styles.said}>{variables.said}</p>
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
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (isPending || !text.trim()) return;
            mutate({ said: text, content: { kind: "text", text } });
            setText("");
          }}
        >
          <TextField label="Message" value={text} onChange={setText} />
          <Button type="submit" look="primary" round aria-label="Send">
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
