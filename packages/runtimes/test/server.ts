// A server in miniature, for the tests that end one. It prints the process id that its skill logs.
import { bundleHash, manifestSchema, silentLogger, systemClock } from "@skillway/core";
import { createProcessRuntime } from "../src/index.ts";

const bundle = JSON.parse(process.argv[2]);
await createProcessRuntime({ clock: systemClock, logger: silentLogger, env: process.env }).invoke({
  skill: { ...manifestSchema.parse(bundle.manifest), hash: bundleHash(bundle) },
  bundle: async () => bundle,
  handler: "run",
  params: {},
  caller: { claims: {} },
  requestId: "request-1",
  env: {},
  connections: {},
  services: { log: console.log },
  signal: new AbortController().signal,
  pause: () => () => {},
});
