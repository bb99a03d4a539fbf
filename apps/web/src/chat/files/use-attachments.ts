import type { FileLimits, StoredFile } from "@skillway/server";
import { type ClipboardEvent, useEffect, useEffectEvent, useState } from "react";
import { WORDS } from "../../ui/words.ts";
import { newId } from "../api.ts";
import { sizeOf } from "./size.ts";

export type Attachment = { key: string; file: File } & (
  | { state: "uploading" }
  | { state: "stored"; stored: StoredFile }
  | { state: "failed"; reason: string }
);

export interface Attachments {
  /** Whether this visitor may attach anything. */
  allowed: boolean;
  all: Attachment[];
  uploading: boolean;
  /** Files are being dragged over the page. */
  dragging: boolean;
  /** Why the last thing that the person tried didn't happen. */
  refusals: string[];
  add(files: File[]): void;
  onPaste(event: ClipboardEvent): void;
  retry(attachment: Attachment): void;
  remove(attachment: Attachment): void;
  /** The files for a message. Undefined if an upload has failed, as the message must not go without that file. */
  stored(): StoredFile[] | undefined;
  /** These have gone with their message. */
  forget(files: StoredFile[]): void;
}

interface Parts {
  limits: FileLimits | undefined;
  upload(file: File): Promise<StoredFile>;
  reasonOf(error: unknown): string;
}

/** The files of the message that is being written. Each is uploaded as soon as it is picked, dropped or pasted. */
export function useAttachments({ limits, upload, reasonOf }: Parts): Attachments {
  const [all, setAll] = useState<Attachment[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);

  function start({ key, file }: Attachment) {
    const mark = (next: Attachment) => setAll((before) => before.map((each) => (each.key === key ? next : each)));
    mark({ key, file, state: "uploading" });
    upload(file).then(
      (stored) => mark({ key, file, state: "stored", stored }),
      (error) => mark({ key, file, state: "failed", reason: reasonOf(error) }),
    );
  }

  function add(files: File[]) {
    if (!limits) return setRefusals([WORDS.filesNeedSignIn]);
    const fitting = files.filter(({ size }) => size <= limits.bytes);
    const surplus = fitting.splice(limits.count - all.length).map(({ name }) => name);
    setRefusals([
      ...files.flatMap(({ name, size }) => (size > limits.bytes ? WORDS.fileTooLarge(name, sizeOf(limits.bytes)) : [])),
      ...(surplus.length > 0 ? [WORDS.tooManyFiles(surplus.join(", "), limits.count)] : []),
    ]);
    const added = fitting.map((file): Attachment => ({ key: newId(), file, state: "uploading" }));
    setAll((before) => [...before, ...added]);
    added.forEach(start);
  }

  return {
    allowed: limits !== undefined,
    all,
    uploading: all.some(({ state }) => state === "uploading"),
    dragging: useDrop(add) && limits !== undefined,
    refusals,
    add,
    onPaste(event) {
      const { files, types } = event.clipboardData;
      // Cells copied from a spreadsheet come with a picture of themselves. The text is what was meant.
      if (files.length === 0 || (types.includes("text/plain") && types.includes("text/html"))) return;
      event.preventDefault();
      add([...files]);
    },
    retry(attachment) {
      setRefusals([]);
      start(attachment);
    },
    remove({ key }) {
      setRefusals([]);
      setAll((before) => before.filter((each) => each.key !== key));
    },
    stored() {
      const stored = all.flatMap((each) => (each.state === "stored" ? each.stored : []));
      setRefusals(stored.length < all.length ? [WORDS.mendUploads] : []);
      return stored.length < all.length ? undefined : stored;
    },
    forget: (files) =>
      setAll((before) => before.filter((each) => each.state !== "stored" || !files.includes(each.stored))),
  };
}

/** Takes a drop anywhere in the page, where the browser would leave the chat to show the file. True during a drag. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") onDrop([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, stop);
    return () => stop.abort();
  }, []);
  return dragging;
}
