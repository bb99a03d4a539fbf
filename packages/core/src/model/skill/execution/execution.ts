import { z } from "zod";
import { isJsonObject } from "../../../base/json.ts";
import { codeExecution } from "./code.ts";
import { httpExecution } from "./http.ts";
import { knowledgeExecution } from "./knowledge.ts";
import { mcpExecution } from "./mcp.ts";
import { playbookExecution } from "./playbook.ts";
import { promptExecution } from "./prompt.ts";

const RUNTIMES = [
  codeExecution,
  httpExecution,
  mcpExecution,
  promptExecution,
  playbookExecution,
  knowledgeExecution,
] as const;

const NAMES = RUNTIMES.flatMap(({ shape }) =>
  "options" in shape.runtime ? shape.runtime.options : [shape.runtime.value],
).filter((name) => !name.startsWith("python3"));

/** A manifest's `execution`, whose keys depend on its runtime. */
export const executionSchema = z.discriminatedUnion("runtime", RUNTIMES, {
  error: ({ input }) => (isJsonObject(input) ? `must be one of ${NAMES.join(", ")}` : undefined),
});
