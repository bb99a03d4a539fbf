import type { Trace } from "@skillway/server";
import Link from "next/link";
import { personName } from "../format.ts";
import { Inline, Time } from "../parts/layout.tsx";
import { Outcome } from "./outcome.tsx";
import { MessageText, ReplyText } from "./said.tsx";
import styles from "./trace-detail.module.css";

/** A conversation as its person had it. Each message leads to its trace. */
export function Transcript({ traces, addressOf }: { traces: Trace[]; addressOf(trace: Trace): string }) {
  return (
    <ol className={styles.transcript} aria-label="Conversation">
      {traces.map((trace) => (
        <li key={trace.id} className={styles.trace}>
          <Inline>
            <small>
              <Time at={trace.at} exact />
            </small>
            <small>{personName({ id: trace.caller, name: trace.person?.name, email: trace.person?.email })}</small>
            <Outcome outcome={trace.outcome} />
            <small>{trace.skill}</small>
          </Inline>
          <blockquote dir="auto">
            <Link href={addressOf(trace)} scroll={false} prefetch={false}>
              <MessageText {...trace} />
            </Link>
          </blockquote>
          <ReplyText reply={trace.reply} />
        </li>
      ))}
    </ol>
  );
}
