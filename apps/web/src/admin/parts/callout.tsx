import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./tones.module.css";

const ICONS = { plain: Info, good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

interface CalloutProps {
  tone: keyof typeof ICONS;
  action?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone, action, children }: CalloutProps) {
  const Icon = ICONS[tone];
  return (
    <div className={styles.callout} data-tone={tone} role={tone === "danger" ? "alert" : "note"}>
      <div>
        <Icon />
        <div>{children}</div>
      </div>
      {action}
    </div>
  );
}
