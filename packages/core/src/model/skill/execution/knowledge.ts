import { z } from "zod";
import { MINUTE } from "../../../base/limits.ts";
import type { Schema } from "../schema.ts";
import { commonKeys, timeout } from "./common.ts";

const FOLDER_HINT = "is required: the folder of documents, such as documents";

/** Answers from a folder of documents, whose text is part of the version. */
export const knowledgeExecution = z.strictObject({
  runtime: z.literal("knowledge"),
  folder: z.string(FOLDER_HINT).min(1, FOLDER_HINT),
  /** Files and folders that aren't read, by their path in `folder`. */
  exclude: z.array(z.string()).default([]),
  /** Where people can open the folder's files. */
  baseUrl: z.url({ protocol: /^https?$/, error: "must be an http or https URL" }).optional(),
  gives: z.enum(["passages", "points", "citations"]).default("passages"),
  ...commonKeys,
  timeout: timeout.default(MINUTE),
});

export type KnowledgeExecution = z.output<typeof knowledgeExecution>;

const QUERY: Schema = {
  type: "string",
  title: "question",
  description: "The whole question, so that it can be understood without the conversation.",
  "x-message": true,
};
const IDS: Schema = {
  type: "array",
  maxItems: 10,
  items: { type: "string", pattern: "^.+\\.[A-Za-z]+:\\d+(\\.\\d+)?$" },
  description: "The ids of passages that a search gave, such as leave.md:12.",
};

const INPUTS: Record<KnowledgeExecution["gives"], Schema> = {
  passages: { type: "object", required: ["query"], properties: { query: QUERY } },
  points: { type: "object", required: ["query"], properties: { query: QUERY, passages: IDS } },
  citations: { type: "object", required: ["passages"], properties: { passages: { ...IDS, minItems: 1 } } },
};

/** What the runtime settles, and a manifest therefore doesn't say. */
export function knowledgeTerms({ gives }: KnowledgeExecution) {
  const items: Schema = { type: "object", required: ["id", "file", "heading"] };
  const output: Schema = { type: "object", required: [gives], properties: { [gives]: { type: "array", items } } };
  return { effect: "read" as const, input: INPUTS[gives], output };
}

/** Whether questions reach the skill by what its documents say. */
export function answersFromDocuments({ execution }: { execution: { runtime: string; gives?: string } }): boolean {
  return execution.runtime === "knowledge" && execution.gives === "passages";
}
