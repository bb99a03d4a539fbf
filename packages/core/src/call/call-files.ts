import { SkillwayError } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Call } from "../model/call.ts";
import type { StoredFile, Upload } from "../model/file.ts";
import { isSensitive } from "../model/mask.ts";
import type { Invocation } from "../ports/runtime.ts";
import type { CallTokens } from "./call-tokens.ts";
import type { Files } from "./files.ts";
import type { Scope } from "./scope.ts";

/** The files that one attempt at a call reads and hands back. */
export class CallFiles {
  /** Its own, and those of the skills that it called. */
  readonly attached: StoredFile[] = [];
  #made = 0;
  #isPrivate: boolean;

  constructor(
    private readonly files: Files,
    private readonly scope: Scope,
    private readonly served: {
      call: Call;
      handler: Invocation["handler"];
      mask(text: string): string;
      tokens: CallTokens;
    },
  ) {
    this.#isPrivate = served.call.private || isSensitive(served.call.skill.output);
  }

  get isPrivate(): boolean {
    return this.#isPrivate;
  }

  async read(id: string): Promise<Uint8Array> {
    const file = await this.files.read(id, this.scope.caller.id);
    if (!file) throw new SkillwayError("NOT_FOUND", "A file that the call was given has expired or been erased.");
    return file.bytes;
  }

  async attach(upload: Upload): Promise<StoredFile> {
    const { caller, secrets } = this.scope;
    if (this.served.handler === "check") throw new SkillwayError("FORBIDDEN", "A check can't attach a file.");
    if (++this.#made > LIMITS.files)
      throw new SkillwayError("TOO_LARGE", `One call may attach at most ${LIMITS.files} files.`);
    const named = { ...upload, name: this.served.mask(upload.name) };
    const file = await this.files.make(caller, named, this.#isPrivate || secrets.size > 0, (bytes) =>
      this.served.tokens.hideInBytes(bytes),
    );
    this.attached.push(file);
    return file;
  }

  /** Takes in a call that this one made. What it attaches from now on may be made from that call's output (G11). */
  absorb({ private: isPrivate }: Call, files: readonly StoredFile[] = []): void {
    this.#isPrivate ||= isPrivate;
    this.attached.push(...files);
  }
}
