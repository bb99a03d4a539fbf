import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, SECOND } from "@skillway/core";
import envPaths from "env-paths";

/** A download may take as long as it needs, but not stand still for longer than this. */
const PATIENCE = 15 * SECOND;

export interface HubOptions {
  /** Downloaded models are kept under its `models`. The user's cache folder by default. */
  cacheDir?: string | undefined;
  /** Where models are downloaded from. By default `HF_ENDPOINT`, else Hugging Face itself. */
  hub?: string | undefined;
  fetch?: typeof fetch | undefined;
  /** Gets a line of text at the start of a download, and at each tenth of the weights. */
  onProgress?: ((text: string) => void) | undefined;
}

interface Download {
  kind: "embedding" | "reranking";
  name: string;
  /** Each of these files is needed. */
  small: readonly string[];
  /** The first of these that the hub has is taken. */
  weights: readonly string[];
  /** Rejects unless the model in this folder runs. */
  tryOut(folder: string): Promise<void>;
  signal?: AbortSignal;
}

interface Source {
  fetch: typeof fetch;
  signal: AbortSignal | undefined;
}

type Progress = (received: number, total: number) => void;

export function cachedFolder(name: string, { cacheDir }: HubOptions): string {
  return join(cacheDir ?? envPaths("skillway", { suffix: "" }).cache, "models", name);
}

/**
 * The folder appears in one rename, once the model has been seen to load. So a download that is cut off,
 * or answered by a proxy's sign-in page, is never taken for a model, and several processes may race.
 */
export async function downloadModel(options: HubOptions, download: Download): Promise<void> {
  const { hub = process.env.HF_ENDPOINT || "https://huggingface.co", onProgress = () => {} } = options;
  const { kind, name, small, weights, signal } = download;
  const source = { fetch: options.fetch ?? fetch, signal };
  const folder = cachedFolder(name, options);
  const staging = `${folder}.partial-${randomUUID()}`;
  const base = `${hub.replace(/\/+$/, "")}/${name}/resolve/main`;

  async function saveFirstOf(files: readonly string[], progress?: Progress): Promise<void> {
    for (const file of files) {
      if (await save(source, `${base}/${file}`, join(staging, file), progress)) return;
    }
    throw new Error(`${new URL(hub).host} has no ${files[0]} for it`);
  }

  await mkdir(staging, { recursive: true });
  try {
    onProgress(`Downloading the ${kind} model ${name} to ${folder}. This happens once.`);
    for (const file of small) await saveFirstOf([file]);
    await saveFirstOf(weights, inTenths(name, onProgress));
    await download.tryOut(staging);
    await rename(staging, folder);
  } catch (error) {
    const anotherProcessWon = existsSync(folder);
    if (!anotherProcessWon) throw error;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** False if the hub has no such file. */
async function save({ fetch, signal }: Source, url: string, path: string, progress?: Progress): Promise<boolean> {
  const { host } = new URL(url);
  const request = new AbortController();
  const silence = setTimeout(() => request.abort(new Error(`no data for ${PATIENCE / SECOND} s`)), PATIENCE);
  try {
    const { ok, status, headers, body } = await fetch(url, {
      signal: signal ? AbortSignal.any([request.signal, signal]) : request.signal,
    });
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
