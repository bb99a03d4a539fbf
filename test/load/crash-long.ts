// `npm run crash [-- SEED]`: the crash test at full length, on both stores.
import { breaches } from "./audit.ts";
import { runCrashTest } from "./crash.ts";

const seed = Number(process.argv[2] ?? 1);

for (const store of ["redis", "sqlite"] as const) {
  const findings = await runCrashTest({ store, people: 100, messagesEach: 100, kills: 20, seed });
  console.table({ [store]: findings });
  if (breaches(findings).length > 0) process.exitCode = 1;
}
