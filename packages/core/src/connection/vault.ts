import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from "node:crypto";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts what must be of no use to someone who has only the store, or an export of it. */
export class Vault {
  #key: Buffer | undefined;

  /** `secret` is asked for when it is first needed. */
  constructor(private readonly secret: () => string) {}

  /** The result opens only under the same `label`, so that one person's record can't be put in another's place. */
  seal(label: string, value: object): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#derived(), nonce).setAAD(Buffer.from(label));
    const body = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64url");
  }

  /** Undefined if it was sealed with another key or label. */
  open<T>(label: string, sealed: string): T | undefined {
    const key = this.#derived();
    const bytes = Buffer.from(sealed, "base64url");
    try {
      const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
      decipher.setAAD(Buffer.from(label)).setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const body = bytes.subarray(NONCE_BYTES + TAG_BYTES);
      return JSON.parse(Buffer.concat([decipher.update(body), decipher.final()]).toString());
    } catch {
      return undefined;
    }
  }

  /** Slow on purpose, since the secret may be one that a person made up. */
  #derived(): Buffer {
    this.#key ??= scryptSync(this.secret(), "skillway connections", 32);
    return this.#key;
  }
}
