import { messageOf } from "../base/errors.ts";
import { MINUTE, SECOND } from "../base/limits.ts";
import { DOCUMENTS_FILE } from "../model/documents.ts";
import type { Bundle } from "../model/skill/bundle.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Clock } from "../ports/clock.ts";
import type { Library } from "../ports/library.ts";
import type { Logger } from "../ports/logger.ts";
import type { Embedder, Reranker } from "../ports/models.ts";
import type { VectorCache } from "../ports/store.ts";
import { OpenLibrary, type WithVectors } from "./open-library.ts";
import { Relevance } from "./relevance.ts";
import { Shelf } from "./shelf.ts";
import { TextVectors } from "./text-vectors.ts";

/** A version that has had no question for this long leaves memory when another version of its skill has one. */
const IDLE = 10 * MINUTE;
const FIRST_WAIT = 3 * SECOND;
const PROGRESS_EVERY = 2 * SECOND;

export interface LibraryParts {
  /** Without one, search is by keywords alone. */
  embedder?: Embedder | undefined;
  /** It is opened with the first library. */
  reranker?: Reranker | undefined;
  vectors: VectorCache;
  bundleOf(skill: Skill): Promise<Bundle>;
  clock: Clock;
  logger: Logger;
}

interface KeptLibrary {
  library: Promise<OpenLibrary>;
  usedAt: number;
}

/** The libraries of the versions in use. Each is made from its bundle, so every instance has the same. */
export class Libraries {
  /** By skill, then by hash. */
  readonly #kept = new Map<string, Map<string, KeptLibrary>>();
  readonly #settled = new WeakMap<OpenLibrary, Promise<void>>();
  readonly #vectors: TextVectors | undefined;
  readonly #relevance: Relevance;
  #failing = false;
  #isClosed = false;

  constructor(private readonly parts: LibraryParts) {
    this.#vectors = parts.embedder && new TextVectors(parts.embedder, parts.vectors);
    this.#relevance = new Relevance(parts.reranker, parts.logger);
  }

  /** A version's first questions wait a little for its vectors and the reranker, and later ones not at all. */
  async of(skill: Skill): Promise<Library> {
    const library = await this.#open(skill);
    const embedding = this.#ready(library);
    if (!this.#settled.has(library)) this.#settled.set(library, this.#within(FIRST_WAIT, embedding));
    await this.#settled.get(library);
    return library;
  }

  /** Indexes and embeds the knowledge skills among these. What takes more than `patience` ms goes on afterwards. */
  prepare(skills: readonly Skill[], patience?: number): Promise<void> {
    const knowledge = skills.filter(({ execution }) => execution.runtime === "knowledge");
    const embedding = this.#embedEach(knowledge);
    return patience === undefined ? embedding : this.#within(patience, embedding);
  }

  /** Stops embedding. */
  close(): void {
    this.#isClosed = true;
    this.#relevance.close();
    for (const versions of this.#kept.values()) for (const kept of versions.values()) close(kept);
  }

  async #ready(library: OpenLibrary): Promise<void> {
    await Promise.all([library.embed(), this.#relevance.prepare()]);
  }

  #within(ms: number, work: Promise<void>): Promise<void> {
    return new Promise((resolve) => void work.finally(this.parts.clock.after(ms, resolve)).then(resolve));
  }

  /** One that is broken costs only itself. */
  async #embedEach(skills: readonly Skill[]): Promise<void> {
    for (const skill of skills) {
      if (this.#isClosed) return;
      await this.#open(skill).then(
        (library) => this.#ready(library),
        (error) =>
          this.parts.logger.error({ skill: skill.name, cause: messageOf(error) }, "Its documents can't be opened"),
      );
    }
  }

  #open(skill: Skill): Promise<OpenLibrary> {
    const now = this.parts.clock.now();
    const versions = this.#kept.get(skill.name) ?? new Map<string, KeptLibrary>();
    const library = versions.get(skill.hash)?.library ?? this.#load(skill);
    this.#kept.set(skill.name, versions.set(skill.hash, { library, usedAt: now }));
    for (const [hash, kept] of versions) if (now - kept.usedAt > IDLE && versions.delete(hash)) close(kept);
    return library.catch((error) => {
      versions.delete(skill.hash);
      throw error;
    });
  }

  async #load(skill: Skill): Promise<OpenLibrary> {
    const { bundleOf, clock, logger } = this.parts;
    const documents = (await bundleOf(skill)).built[DOCUMENTS_FILE];
    const shelf = await Shelf.of(typeof documents === "string" ? documents : "");
    let reportedAt = clock.now();
    return new OpenLibrary(shelf, this.#withVectors, this.#relevance, (done, all) => {
      if (clock.now() - reportedAt < PROGRESS_EVERY) return;
      reportedAt = clock.now();
      logger.info({}, `Embedding the passages of ${skill.name} ${skill.version}: ${done} of ${all}`);
    });
  }

  /** An outage is logged once, and each search tries again. */
  readonly #withVectors: WithVectors = async (use) => {
    try {
      const result = this.#vectors && (await use(this.#vectors));
      this.#failing = false;
      return result;
    } catch (error) {
      const cause = messageOf(error);
      if (!this.#failing && !this.#isClosed)
        this.parts.logger.warn({ cause }, "Embeddings failed. Searching documents by keywords alone.");
      this.#failing = true;
      return undefined;
    }
  };
}

function close({ library }: KeptLibrary): void {
  library.then(
    (open) => open.close(),
    () => {},
  );
}
