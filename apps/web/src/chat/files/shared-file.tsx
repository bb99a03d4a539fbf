import type { StoredFile } from "@skillway/server";
import { Download as DownloadIcon, FileIcon, LoaderCircle } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { WORDS } from "../../ui/words.ts";
import { reasonOf } from "../api.ts";
import styles from "./files.module.css";
import { sizeOf } from "./size.ts";

/** A blob's address has this page's origin. So it gets no type that can hold a script, as SVG and HTML can. */
const PICTURES = ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif"];
const INERT = "application/octet-stream";
/** Some browsers read the blob only after their save dialog. */
const SAVE_WITHIN = 600_000;

/** Fetches a file's bytes by its id. It has to stay the same function from one render to the next. */
export type Download = (id: string) => Promise<Blob>;

/** A file in the conversation. It is fetched with the visitor's own credentials, so no link to it exists to pass on. */
export function SharedFile({ file, download }: { file: StoredFile; download: Download }) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function save() {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      const href = addressOf(await download(file.id), INERT);
      Object.assign(document.createElement("a"), { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVE_WITHIN);
    } catch (error) {
      setFailure((error as { status?: number }).status === 404 ? WORDS.fileGone : reasonOf(error));
    }
    setBusy(false);
  }

  return (
    <div className={styles.shared}>
      {PICTURES.includes(file.type) && <Picture file={file} download={download} />}
      <button type="button" className={styles.file} aria-busy={busy} onClick={save}>
        <i className="visually-hidden">{WORDS.download}</i>
        {busy ? <LoaderCircle /> : <FileIcon />}
        <span>
          <bdi>{file.name}</bdi>
          <small>{sizeOf(file.size)}</small>
        </span>
        <DownloadIcon />
      </button>
      {failure && <p role="alert">{failure}</p>}
    </div>
  );
}

/** It is fetched once it is scrolled to, into a place of a fixed height, so that nothing below it moves. */
function Picture({ file: { id, name, type }, download }: { file: StoredFile; download: Download }) {
  const frame = useRef<HTMLDivElement>(null);
  const [source, setSource] = useState<string>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    let address: Promise<string> | undefined;
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      address = download(id).then((blob) => addressOf(blob, type));
      address.then(setSource, () => setFailed(true));
    });
    if (frame.current) sight.observe(frame.current);
    return () => {
      sight.disconnect();
      address?.then(URL.revokeObjectURL, () => {});
    };
  }, [id, type, download]);

  return (
    <div ref={frame} className={styles.picture} hidden={failed}>
      {source && <img src={source} alt={name} onError={() => setFailed(true)} />}
    </div>
  );
}

const addressOf = (bytes: Blob, type: string) => URL.createObjectURL(new Blob([bytes], { type }));
