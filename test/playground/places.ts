import { join } from "node:path";

const root = join(import.meta.dirname, "../..");

/** Its licence is for evaluation, so it is no dependency: only those who run this command get it. */
export const PACKAGE = "@microsoft/m365agentsplayground@0.2.28";
export const INSTALLED_IN = join(root, "node_modules/.cache", PACKAGE);
export const PROGRAM = join(INSTALLED_IN, "node_modules/@microsoft/m365agentsplayground/cli.js");
export const SCREENSHOTS = join(root, "out/playground");
