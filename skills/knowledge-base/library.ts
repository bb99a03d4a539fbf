import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import MiniSearch from "minisearch";
import { stemmer } from "stemmer";
import { refusal } from "../handler.ts";
import { type Passage, passagesOf } from "./passages.ts";
import { compoundsOf, termsOf } from "./terms.ts";

const DOCUMENT = /\.(md|markdown|txt)$/i;
const LARGEST_BYTES = 5 * 2 ** 20;
/** The share of a query that a good passage has. Rare words weigh more, and one that no file has weighs most. */
const ENOUGH = 0.5;
/** How near the best passage's score the others must come. */
const NEAR = 0.5;

/** The passages of a folder, and their index. */
export class Library {
  readonly #index = new MiniSearch<Passage>({
    fields: ["text", "heading", "trail"],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { boost: { heading: 1.5, trail: 0.5 } },
  });
  readonly #passages: Map<string, Passage>;

  constructor(passages: Passage[]) {
    this.#passages = new Map(passages.map((passage) => [passage.id, passage]));
    this.#index.addAll([...this.#passages.values()]);
  }

  /** The good passages, best first. There may be none. */
  search(query: string): Passage[] {
    const terms = [...new Set(termsOf(query))];
    const compounds = compoundsOf(query);
    const hits = this.#index.search([query, ...compounds.keys()].join(" ")).map(({ id, score, queryTerms }) => {
      const parts = [...compounds].flatMap(([whole, parts]) => (queryTerms.includes(stemmer(whole)) ? parts : []));
      return { id, score, queryTerms: [...new Set([...queryTerms, ...parts])] };
    });
    const weights = new Map(
      terms.map((term) => {
        const having = hits.filter(({ queryTerms }) => queryTerms.includes(term)).length;
        return [term, Math.log(1 + (this.#passages.size + 1) / (having + 1))];
      }),
    );
    const weigh = (some: string[]) => some.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
    const good = hits.filter(({ queryTerms }) => weigh(queryTerms) >= ENOUGH * weigh(terms));
    return good.filter(({ score }) => score >= NEAR * (good[0]?.score ?? 0)).map(({ id }) => this.passage(id));
  }

  /** Ids are looked up and never opened, so none can lead out of the folder. */
  passage(id: string): Passage {
    const passage = this.#passages.get(id);
    if (!passage) throw refusal("NO_SUCH_PASSAGE", `No passage starts at ${id}.`);
    return passage;
  }
}

/**
 * Gives a function that opens the folder. The files are no part of a version, so an edit needs no release: the index
 * is kept while the process lasts, and made again when a file changes.
 */
export function libraryOpener(): () => Library {
  let kept: { stamp: string; library: Library } | undefined;
  return () => {
    // A skill runs in a copy of its bundle, so its own working directory is no guide.
    const folder = resolve(process.env.PWD ?? "", process.env.KNOWLEDGE_DIR || "docs");
    const files = documentsIn(folder);
    const stamp = JSON.stringify(files);
    if (kept?.stamp !== stamp) {
      const library = new Library(files.flatMap(({ file }) => passagesOf(file, readText(join(folder, file)))));
      kept = { stamp, library };
    }
    return kept.library;
  };
}

function documentsIn(folder: string) {
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const files = (isFolder ? namesIn(folder) : []).map((file) => {
    const { size, mtimeMs } = statSync(join(folder, file));
    return { file, size, mtimeMs };
  });
  if (files.length === 0) throw refusal("NO_DOCUMENTS", "The folder is missing, or has no Markdown or text file.");
  if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST_BYTES)
    throw refusal("TOO_MANY_DOCUMENTS", `The folder holds over ${LARGEST_BYTES / 2 ** 20} MB of text.`);
  return files;
}

/** Leaves out links, dot files and packages. */
function namesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    if (name.startsWith(".") || name === "node_modules") return [];
    if (entry.isDirectory()) return namesIn(join(folder, name)).map((inner) => `${name}/${inner}`);
    return entry.isFile() && DOCUMENT.test(name) ? name : [];
  });
}

/** UTF-8, or the UTF-16 that Notepad calls Unicode. The decoder drops a byte order mark. */
function readText(path: string): string {
  const bytes = readFileSync(path);
  return new TextDecoder({ fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)]).decode(bytes);
}
