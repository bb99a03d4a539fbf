import { type ReactNode, useId } from "react";
import { ago } from "../format.ts";
import styles from "./layout.module.css";

interface HeadedProps {
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, lead, actions }: HeadedProps) {
  return (
    <div className={styles.heading}>
      <div>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

export function Section({ title, lead, actions, card, children }: HeadedProps & { card?: true; children: ReactNode }) {
  const id = useId();
  return (
    <section className={styles.section} data-card={card} aria-labelledby={id}>
      <div className={styles.heading}>
        <div>
          <h2 id={id}>{title}</h2>
          {lead && <p>{lead}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Side by side where there is room. */
export function Columns({ children }: { children: ReactNode }) {
  return <div className={styles.columns}>{children}</div>;
}

export function Inline({ children }: { children: ReactNode }) {
  return <span className={styles.inline}>{children}</span>;
}

export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function JsonBlock({ value }: { value: unknown }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long value has to be scrollable by keyboard
    <pre className={styles.json} tabIndex={0}>
      {JSON.stringify(value, null, 2)}
    </pre>
  );
}

const MOMENT = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit" } as const;

export function Time({ at, exact }: { at: number; exact?: true }) {
  const date = new Date(at);
  return (
    <time className={styles.time} dateTime={date.toISOString()} title={date.toString()}>
      {exact ? date.toLocaleString("en", { ...MOMENT, hourCycle: "h23" }) : ago(at, Date.now())}
    </time>
  );
}
