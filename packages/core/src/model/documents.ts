import { z } from "zod";

/** In a knowledge skill's `built`: one document a line, as JSON. */
export const DOCUMENTS_FILE = "skillway-documents.jsonl";

/** Parts the cells of a table's row. No other passage holds one. */
export const CELL_BREAK = "\t";

export const NO_SUCH_PASSAGE = "NO_SUCH_PASSAGE";

const passage = z.object({
  /** The file and the line, or the place among the file's passages where it has no lines: `leave.md:12`. */
  id: z.string(),
  /** From the document's title down to the passage's own. */
  headings: z.array(z.string()),
  page: z.int().optional(),
  line: z.int().optional(),
  /** What follows the `#` in a link to it. */
  anchor: z.string().optional(),
  /** A line for each paragraph, item or row. A table's first row stands at the top of each of its passages. */
  text: z.string(),
});

export const documentSchema = z.object({ file: z.string(), passages: z.array(passage) });

export type ReadDocument = z.output<typeof documentSchema>;
export type Passage = z.output<typeof passage> & { file: string };

/** Where a passage stands, as an output gives it. */
export type Citation = { id: string; file: string; heading: string; page?: number; line?: number; link?: string };

export type QuotedPassage = Citation & {
  text: string;
  /** The part of `text` that answers best. */
  sentence: string;
  /** From 0 to 1: how likely it is to answer. */
  score: number;
  /** The names in the question that its document doesn't have. */
  lacks?: string[];
};

/** A sentence of an LLM's, the id of a passage, and the words in that passage which it was checked against. */
export type Statement = { text: string; source: string; quote: string };

/** A knowledge skill's output, which has the list that its `gives` names. */
export type KnowledgeOutput = {
  passages?: QuotedPassage[];
  answer?: Statement[];
  points?: (Citation & { text: string })[];
  citations?: Citation[];
};
