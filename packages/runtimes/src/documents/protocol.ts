import type { ReadDocument } from "@skillway/core";
import type { DocumentKind } from "./kinds.ts";

/** What the process that reads documents is asked. */
export interface ReadRequest {
  file: string;
  kind: DocumentKind;
  bytes: Buffer;
}

/** `fault` follows the file's name. With passages beside it, it is about a part of the file. */
export interface ReadOutcome {
  passages: ReadDocument["passages"];
  fault?: string | undefined;
}
