import { type Clock, MINUTE } from "@skillway/core";
import type { WebSocketOptions } from "discord.js";
import type { Sdk } from "./api.ts";

export type BuildStrategy = NonNullable<WebSocketOptions["buildStrategy"]>;
type Manager = Parameters<BuildStrategy>[0];

const CONNECTION_LOST = 1006;
/** After this long Discord has dropped the session, and the host that would resume it may be gone too. */
const RESUME_WITHIN = 5 * MINUTE;

/** The SDK's own way of reconnecting, with two corrections. It is for a client with one shard. */
export function reconnecting(sdk: Sdk, clock: Clock, stopped: AbortSignal): BuildStrategy {
  return (manager) => {
    keepSession(manager, clock);
    return stoppable(sdk, manager, stopped);
  };
}

/** The SDK forgets its session at the first network error, and with it the messages that resuming would replay. */
function keepSession(manager: Manager, clock: Clock): void {
  let keepUntil: number | undefined;
  manager.on("closed", ({ code }: { code: number }) => {
    if (code === CONNECTION_LOST) keepUntil ??= clock.now() + RESUME_WITHIN;
  });
  manager.on("hello", () => {
    keepUntil = undefined;
  });
  const { updateSessionInfo } = manager.options;
  manager.options.updateSessionInfo = (shard, session) =>
    session === null && clock.now() < (keepUntil ?? 0) ? undefined : updateSessionInfo(shard, session);
}

/** Destroyed between two attempts, the SDK goes on trying. Destroyed during one, its socket's error ends the process. */
function stoppable(sdk: Sdk, manager: Manager, stopped: AbortSignal) {
  // Each attempt begins by asking for the session, so one that gets no answer ends there.
  const { retrieveSessionInfo } = manager.options;
  manager.options.retrieveSessionInfo = (shard) =>
    stopped.aborted ? new Promise(() => {}) : retrieveSessionInfo(shard);

  // An attempt under way is left to fail, or is closed once it has succeeded.
  const strategy = new sdk.SimpleShardingStrategy(manager);
  const destroy = strategy.destroy.bind(strategy);
  strategy.destroy = async (options) => {
    if ((await strategy.fetchStatus()).first() !== sdk.WebSocketShardStatus.Connecting) await destroy(options);
  };
  for (const event of ["ready", "resumed"]) manager.on(event, () => stopped.aborted && destroy());
  return strategy;
}
