import { every, MINUTE, messageOf } from "@skillway/core";
import type { Context } from "./context.ts";
import { keys } from "./keys.ts";
import { FORGET } from "./session-scripts.ts";
import { expiringBy } from "./traces.ts";

const INTERVAL = 10 * MINUTE;
/** So that a backlog never keeps Redis from other work for long. */
const BATCH = 500;

/** Says whether more may be left. */
const PURGE = `${FORGET}
  local idle = redis.call('ZRANGEBYSCORE', '${keys.idle}', '-inf', ARGV[1], 'LIMIT', 0, ${BATCH})
  for _, id in ipairs(idle) do forget(id) end
  local traces = math.min(${BATCH}, redis.call('ZLEXCOUNT', '${keys.traceIndex}', '-', ARGV[2]))
  if traces > 0 then redis.call('ZREMRANGEBYRANK', '${keys.traceIndex}', 0, traces - 1) end
  return #idle == ${BATCH} or traces == ${BATCH}`;

/**
 * Deletes idle sessions and the index entries of old traces, every few minutes, until the returned function is
 * called. Redis expires everything else by itself.
 */
export function startPurging({ redis, clock, logger }: Context): () => void {
  const purgeBatch = redis.script<1 | null>("purge", PURGE);
  return every(clock, INTERVAL, async () => {
    try {
      while (await purgeBatch([], clock.now(), expiringBy(clock.now())));
    } catch (error) {
      logger.error({ error: messageOf(error) }, "The store couldn't purge expired data");
    }
  });
}
