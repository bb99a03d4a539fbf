import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button.tsx";
import styles from "./dialog.module.css";

interface DialogProps {
  title: ReactNode;
  /** Slides in at the side, for something to read. */
  side?: true;
  closeLabel?: string;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and returns it afterwards. */
export function Dialog({ title, side, closeLabel = "Close", onClose, children }: DialogProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      data-side={side}
      closedby={side ? "any" : "closerequest"}
      aria-labelledby={id}
      onCancel={onClose}
    >
      <div className={styles.title}>
        <h2 id={id}>{title}</h2>
        <Button look="quiet" round aria-label={closeLabel} onClick={onClose}>
          <X />
        </Button>
      </div>
      {children}
    </dialog>
  );
}
