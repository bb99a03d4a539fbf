import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, SECOND } from "@skillway/core";
import { LocalEmbedder } from "./local-embedder.ts";
import { TOKENIZER, TOKENIZER_CONFIG, WEIGHTS } from "./model-files.ts";

/** A download may take as long as it needs, but not stand still for longer than this. */
const PATIENCE = 15 * SECOND;

interface Download {
  hub: string;
  name: string;
  folder: string;
  fetch: typeof fetch;
  onProgress: ((text: string) => void) | undefined;
}

type Progress = (received: number, total: number) => void;

/**
 * `folder` appears in one rename, once the model has been seen to load. So a download that is cut off,
 * or answered by a proxy's sign-in page, is never taken for a model, and several processes may race.
 */
export async function downloadModel({ hub, name, folder, fetch, onProgress = () => {} }: Download): Promise<void> {
  const staging = `${folder}.partial-${randomUUID()}`;
  const base = `${hub.replace(/\/+$/, "")}/${name}/resolve/main`;

  async function saveFirstOf(files: readonly string[], progress?: Progress): Promise<void> {
    for (const file of files) {
      if (await save(fetch, `${base}/${file}`, join(staging, file), progress)) return;
    }
    throw new Error(`${new URL(hub).host} has no ${files[0]} for it`);
  }

  await mkdir(staging, { recursive: true });
  try {
    onProgress(`Downloading the embedding model ${name} to ${folder}. This happens once.`);
    await saveFirstOf([TOKENIZER]);
    await saveFirstOf([TOKENIZER_CONFIG]);
    await saveFirstOf(WEIGHTS, inTenths(name, onProgress));
    await (await LocalEmbedder.open(staging)).close();
    await rename(staging, folder);
  } catch (error) {
    const anotherProcessWon = existsSync(folder);
    if (!anotherProcessWon) throw error;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** False if the hub has no such file. */
async function save(fetch: Download["fetch"], url: string, path: string, progress?: Progress): Promise<boolean> {
  const { host } = new URL(url);
  const request = new AbortController();
  const silence = setTimeout(() => request.abort(new Error(`no data for ${PATIENCE / SECOND} s`)), PATIENCE);
  try {
    const { ok, status, headers, body } = await fetch(url, { signal: request.signal });
    if (status === 404) return false;
    if (!ok || !body) throw new Error(`HTTP ${status}`);

    async function* watched(chunks: AsyncIterable<Uint8Array>) {
      let received = 0;
      for await (const chunk of chunks) {
        silence.refresh();
        received += chunk.length;
        progress?.(received, Number(headers.get("content-length")));
        yield chunk;
      }
    }
    await mkdir(dirname(path), { recursive: true });
    await pipeline(watched(body), createWriteStream(path));
    return true;
  } catch (error) {
    // All that fetch says itself is "fetch failed" or "terminated".
    const cause = (error instanceof Error && error.cause) || error;
    throw new Error(`the download from ${host} failed (${messageOf(cause) || "no connection"})`, { cause });
  } finally {
    clearTimeout(silence);
    request.abort();
  }
}

function inTenths(name: string, report: (text: string) => void): Progress {
  let reported = 0;
  return (received, total) => {
    const percent = total > 0 ? Math.min(100, 10 * Math.floor((10 * received) / total)) : 0;
    if (percent > reported) report(`${name}: ${percent}% of ${Math.ceil(total / 1e6)} MB`);
    reported = percent;
  };
}
