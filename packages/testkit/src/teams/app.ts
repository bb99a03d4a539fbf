import { z } from "zod";

const manifestSchema = z.object({
  version: z.string().regex(/^\d+\.\d+\.\d+$/),
  supportsChannelFeatures: z.literal("tier1").optional(),
  bots: z.tuple([z.object({ supportsFiles: z.boolean().default(false) })]),
});

/** The app in the organisation's catalogue. Until a manifest is uploaded, it has no version and may do everything. */
export class App {
  inPrivateChannel = false;
  #manifest: z.infer<typeof manifestSchema> | undefined;

  get version(): string | undefined {
    return this.#manifest?.version;
  }

  get supportsFiles(): boolean {
    return this.#manifest?.bots[0].supportsFiles ?? true;
  }

  upload(manifest: unknown): void {
    const next = manifestSchema.parse(manifest);
    if (next.version.localeCompare(this.version ?? "", "en", { numeric: true }) <= 0) {
      throw new Error(`An update needs a higher version than ${this.version}.`);
    }
    this.#manifest = next;
  }

  addToPrivateChannel(): void {
    if (this.#manifest && !this.#manifest.supportsChannelFeatures) {
      throw new Error("An app needs supportsChannelFeatures to be added to a private or shared channel.");
    }
    this.inPrivateChannel = true;
  }
}
