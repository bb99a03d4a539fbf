import type { ReactNode } from "react";
import styles from "./tones.module.css";

export type Tone = "plain" | "good" | "warning" | "danger" | "trial";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className={styles.badge} data-tone={tone}>
      {children}
    </span>
  );
}
