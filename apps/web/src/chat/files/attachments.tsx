import { CircleAlert, FileIcon, LoaderCircle, Paperclip, X } from "lucide-react";
import { useRef } from "react";
import { Button } from "../../ui/button.tsx";
import { WORDS } from "../../ui/words.ts";
import styles from "./files.module.css";
import { sizeOf } from "./size.ts";
import type { Attachment, Attachments } from "./use-attachments.ts";

const ICONS = { uploading: LoaderCircle, stored: FileIcon, failed: CircleAlert };

export function AttachButton({ attachments: { allowed, add } }: { attachments: Attachments }) {
  const picker = useRef<HTMLInputElement>(null);
  if (!allowed) return null;
  return (
    <>
      <Button look="quiet" round aria-label={WORDS.attach} title={WORDS.attach} onClick={() => picker.current?.click()}>
        <Paperclip />
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          add([...(target.files ?? [])]);
          // Or picking the same file again would be no change.
          target.value = "";
        }}
      />
    </>
  );
}

/** `onUsed`: one of its buttons was used, and has gone away with the focus. */
export function AttachmentList({ attachments, onUsed }: { attachments: Attachments; onUsed?(): void }) {
  const { all, dragging, refusals, retry, remove } = attachments;
  const using = (action: (attachment: Attachment) => void, attachment: Attachment) => () => {
    action(attachment);
    onUsed?.();
  };
  return (
    <>
      {dragging && <p className={styles.drop}>{WORDS.dropHere}</p>}
      {refusals.length > 0 && (
        <p role="alert" className={styles.refusals}>
          {refusals.join(" ")}
        </p>
      )}
      {all.length > 0 && (
        <ul className={styles.attachments} aria-label={WORDS.attachments}>
          {all.map((attachment) => {
            const { key, file, state } = attachment;
            const Icon = ICONS[state];
            return (
              <li key={key} className={styles.file} data-state={state}>
                <Icon />
                <span>
                  <bdi>{file.name}</bdi>
                  <small role="status">{statusOf(attachment)}</small>
                </span>
                {state === "failed" && <Button onClick={using(retry, attachment)}>{WORDS.tryAgain}</Button>}
                <Button look="quiet" round aria-label={WORDS.remove(file.name)} onClick={using(remove, attachment)}>
                  <X />
                </Button>
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}

function statusOf(attachment: Attachment): string {
  if (attachment.state === "failed") return `${WORDS.uploadFailed} ${attachment.reason}`;
  return attachment.state === "uploading" ? WORDS.uploading : sizeOf(attachment.file.size);
}
