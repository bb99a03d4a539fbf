import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./notice.module.css";

/** Something that the person should know before going on, with an optional button. */
export function Notice({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <div role="alert" className={styles.notice}>
      <CircleAlert />
      <p>{children}</p>
      {action}
    </div>
  );
}
