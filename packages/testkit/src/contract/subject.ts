import type { Adapter, Clock } from "@skillway/core";
import type { AdapterParts } from "@skillway/core/adapter-kit";
import type { PlatformEmulator } from "../emulator.ts";
import type { TestEngine } from "../test-engine.ts";

/** What a platform may be without. */
export type Feature =
  /** A shared channel with threads. */
  | "channels"
  /** A slash command. */
  | "commands"
  /** A webhook that takes the platform's events. */
  | "webhook"
  /** An API to post to, which can fail as `failNext` says. */
  | "remote-sends"
  /** An idempotency key or a look-up, so that a send with an unknown outcome isn't repeated. */
  | "idempotent-sends";

/** An adapter, and the platform to try it on. Both are made anew for each test. */
export interface Subject<Emulator extends PlatformEmulator = PlatformEmulator> {
  startEmulator(options: { clock: Clock }): Promise<Emulator>;
  /** `parts.env` is the emulator's. The adapter's webhook, if it has one, is served on loopback. */
  createAdapter(parts: AdapterParts, setting: TestEngine & { emulator: Emulator }): Adapter | Promise<Adapter>;
  /** The adapter receives and posts files, and its emulator has them. Otherwise only the fallback is tested. */
  hasFiles?: boolean | undefined;
  /** The tests that need one of these are left out. */
  lacks?: readonly Feature[] | undefined;
}
