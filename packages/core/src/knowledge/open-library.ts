import { breathe } from "../base/event-loop.ts";
import { type Hit, type Library, PASSAGE_SCORES } from "../ports/library.ts";
import { above } from "../router/recall/scale.ts";
import { appraise, type Likeness, linesOf, NO_LIKENESS, wordingOf } from "./appraise.ts";
import { type Enquiry, enquiryOf, shareOf } from "./enquiry.ts";
import type { Relevance } from "./relevance.ts";
import { keysOf } from "./search-terms.ts";
import { likenessOf, type Shelf, type Shelved } from "./shelf.ts";
import type { QueryVector, TextVectors } from "./text-vectors.ts";

/** How many passages are looked at sentence by sentence. */
const SHORTLIST = 5;
/** Passages are embedded and stored this many at a time, so that an interrupted run keeps what it did. */
const BATCH = 32;
/** A model's blindness up to which it is trusted whole, and from which it isn't asked. */
const BLINDNESS = { slight: 0.1, total: 0.25 };

const ON_SUBJECT = 0.5;

/** Gives undefined if there is no model, or it fails. */
export type WithVectors = <T>(use: (vectors: TextVectors) => Promise<T>) => Promise<T | undefined>;

/** One version's documents. It answers from the start, and better once `embed` has ended. */
export class OpenLibrary implements Library {
  #embedded = 0;
  #embedding: Promise<unknown> | undefined;
  #isClosed = false;

  constructor(
    private readonly shelf: Shelf,
    private readonly withVectors: WithVectors,
    private readonly relevance: Relevance,
    private readonly onProgress: (done: number, all: number) => void,
  ) {}

  /** Callers share one run. After a failure, the next goes on from where that one ended. */
  async embed(): Promise<void> {
    const { entries } = this.shelf;
    if (this.#embedded === entries.length) return;
    this.#embedding ??= this.withVectors(async (vectors) => {
      while (this.#embedded < entries.length && !this.#isClosed) {
        const batch = entries.slice(this.#embedded, this.#embedded + BATCH);
        await fillVectors(vectors, batch);
        this.#embedded += batch.length;
        this.onProgress(this.#embedded, entries.length);
        await breathe();
      }
    }).finally(() => {
      this.#embedding = undefined;
    });
    await this.#embedding;
  }

  /** Stops embedding. */
  close(): void {
    this.#isClosed = true;
  }

  async search(question: string): Promise<Hit[]> {
    const enquiry = enquiryOf(question, this.shelf.keywords);
    if (enquiry.terms.length === 0) return [];
    const query = await this.#vectorOf(enquiry.text);
    const hits = await this.#appraise(enquiry, query, await this.shelf.nearest(enquiry, query, SHORTLIST));
    return (await this.#onSubject(enquiry, hits)).sort((a, b) => b.score - a.score);
  }

  async quote(id: string, question: string): Promise<Hit | undefined> {
    const enquiry = enquiryOf(question, this.shelf.keywords);
    const entries = this.shelf.entries.filter(({ passage }) => passage.id === id);
    return (await this.#appraise(enquiry, question ? await this.#vectorOf(enquiry.text) : undefined, entries))[0];
  }

  /** A follow-up keeps to the document that answered the question before, or to passages with that question's words. */
  async #onSubject({ followUp }: Enquiry, hits: Hit[]): Promise<Hit[]> {
    if (!followUp) return hits;
    const [before] = await this.search(followUp.subject);
    return hits.filter(({ passage }) => {
      const keys = new Set(keysOf(wordingOf(passage)));
      return (
        passage.file === before?.passage.file || shareOf(followUp.subjectTerms, (key) => keys.has(key)) >= ON_SUBJECT
      );
    });
  }

  async #vectorOf(text: string): Promise<QueryVector | undefined> {
    const query = await this.withVectors((vectors) => vectors.ofQuery(text));
    return query && trustIn(query) > 0 ? query : undefined;
  }

  async #appraise(enquiry: Enquiry, query: QueryVector | undefined, entries: Shelved[]): Promise<Hit[]> {
    const likenesses = query && (await this.withVectors((vectors) => compare(vectors, enquiry, query, entries)));
    return Promise.all(
      entries.map(async ({ passage, document }, place) => {
        const isInDocument = (key: string) => this.shelf.keywords.isAmong(key, document);
        const likeness = likenesses?.[place] ?? NO_LIKENESS;
        const hit = appraise(enquiry, passage, likeness, isInDocument);
        // A follow-up is two questions run together, of which the reranker would answer the first.
        if (likeness.trust === 0 || enquiry.followUp || hit.score < PASSAGE_SCORES.possible) return hit;
        const relevance = await this.relevance.of(enquiry.text, wordingOf(passage));
        return appraise(enquiry, passage, { ...likeness, relevance }, isInDocument);
      }),
    );
  }
}

async function compare(
  vectors: TextVectors,
  enquiry: Enquiry,
  query: QueryVector,
  entries: Shelved[],
): Promise<Likeness[]> {
  await fillVectors(vectors, entries);
  const followUp = enquiry.followUp && (await vectors.ofQuery(enquiry.followUp.text));
  return Promise.all(
    entries.map(async ({ passage, vector }) => {
      const lines = await vectors.ofSentences(linesOf(passage).map(({ meaning }) => meaning));
      return {
        passage: vector ? likenessOf(query, vector) : 0,
        lines: lines.map((line) => likenessOf(query, line)),
        followUp: followUp ? lines.map((line) => likenessOf(followUp, line)) : [],
        trust: trustIn(query),
      };
    }),
  );
}

async function fillVectors(vectors: TextVectors, entries: Shelved[]): Promise<void> {
  const lacking = entries.filter(({ vector }) => !vector);
  if (lacking.length === 0) return;
  const found = await vectors.ofPassages(lacking.map(({ passage }) => wordingOf(passage)));
  for (const [place, entry] of lacking.entries()) entry.vector = found[place];
}

function trustIn({ blindness }: QueryVector): number {
  return 1 - above(BLINDNESS.slight / BLINDNESS.total, blindness / BLINDNESS.total);
}
