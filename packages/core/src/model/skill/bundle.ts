import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import stableStringify from "fast-json-stable-stringify";
import { z } from "zod";
import { LIMITS } from "../../base/limits.ts";

const path = z
  .string()
  .refine(
    (text) => !/[\\:\0]/.test(text) && text.split("/").every((part) => part !== "" && part !== "." && part !== ".."),
    "must be a relative path with / between its parts, and no . or ..",
  );
const file = z.union([z.string(), z.strictObject({ base64: z.base64() })]);

/** One version of one skill, whole: it runs without the folder that it came from. */
export const bundleSchema = z.strictObject({
  /** The manifest as its author wrote it. */
  manifest: z.record(z.string(), z.json()),
  /** The author's files, by their path in the skill's folder. Those from elsewhere in the project are under `@project/`. */
  sources: z.record(path, file).default({}),
  /** What was generated from the sources, such as compiled code with its npm packages. */
  built: z.record(path, file).default({}),
});

export type Bundle = z.output<typeof bundleSchema>;
export type BundleFile = z.output<typeof file>;

export function toBundleFile(bytes: Buffer): BundleFile {
  return isUtf8(bytes) ? bytes.toString("utf8") : { base64: bytes.toString("base64") };
}

export function bytesOf(content: BundleFile): Buffer {
  return typeof content === "string" ? Buffer.from(content) : Buffer.from(content.base64, "base64");
}

export function bundleSize({ sources, built }: Omit<Bundle, "manifest">): number {
  return [...Object.values(sources), ...Object.values(built)].reduce((sum, each) => sum + bytesOf(each).length, 0);
}

export function largestBundle(runtime: string): number {
  return runtime === "knowledge" ? 2 * LIMITS.documentTextBytes : LIMITS.bundleBytes;
}

/** Covers the manifest and the sources, and is the same for a checkout on Windows. */
export function bundleHash({ manifest, sources }: Pick<Bundle, "manifest" | "sources">): string {
  const normalised = Object.entries(sources).map(([name, content]) => [
    name,
    typeof content === "string" ? content.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") : content,
  ]);
  return createHash("sha256")
    .update(stableStringify({ manifest, sources: Object.fromEntries(normalised) }))
    .digest("hex");
}
