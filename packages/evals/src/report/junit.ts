import type { CaseResult } from "../golden/judge.ts";
import type { Comparison } from "./baseline.ts";
import { faultOf } from "./measures.ts";

/** Beside a baseline only a regression is a failure. Other failing cases are skipped, with their cause. */
export async function formatJunit(results: readonly CaseResult[], comparison: Comparison | undefined): Promise<string> {
  // Loaded here, since it would slow the start of every command by a sixth.
  const { create } = await import("xmlbuilder2");
  const [worse, better] = [new Set(comparison?.worse), new Set(comparison?.better)];
  const failing = results.filter(({ passed }) => !passed).length;
  const failures = comparison ? worse.size : failing;
  const counts = { name: "Golden cases", tests: results.length, failures, skipped: failing - failures };
  const suite = create({ version: "1.0", encoding: "UTF-8", invalidCharReplacement: "\uFFFD" })
    .ele("testsuites", counts)
    .ele("testsuite", counts);

  for (const result of results) {
    const { id, file, passed, turns } = result;
    const time = turns.reduce((sum, { ms }) => sum + ms, 0) / 1000;
    const element = suite.ele("testcase", { name: literal(id), classname: literal(file), time });
    if (!passed)
      element.ele(!comparison || worse.has(id) ? "failure" : "skipped", { message: literal(faultOf(result)) });
    if (better.has(id)) element.ele("system-out").txt("Better than in the baseline.");
  }
  return `${suite.end({ prettyPrint: true })}\n`;
}

/** The writer leaves what looks like an entity as it is, and an unknown one would make the file unreadable. */
function literal(text: string): string {
  return text.replaceAll("&", "&amp;");
}
