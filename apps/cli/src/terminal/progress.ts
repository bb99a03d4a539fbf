import { type Clock, type Logger, SECOND } from "@skillway/core";

/** Work that ends sooner says nothing. */
const INTERVAL = 2 * SECOND;

export interface Reporter {
  clock: Clock;
  logger: Logger;
}

/** Yields the items, and says now and then how far it is. It needs no timer, which a busy loop would starve. */
export function* withProgress<T>({ clock, logger }: Reporter, doing: string, items: readonly T[]): Generator<T> {
  let reported = clock.now();
  for (const [done, item] of items.entries()) {
    if (clock.now() - reported >= INTERVAL) {
      logger.info({}, `${doing}: ${done} of ${items.length}`);
      reported = clock.now();
    }
    yield item;
  }
}

/** For work that can't say how far it is: says now and then that it goes on. */
export async function withHeartbeat<T>({ clock, logger }: Reporter, doing: string, work: Promise<T>): Promise<T> {
  const start = clock.now();
  const beat = () => {
    logger.info({}, `${doing}: ${Math.round((clock.now() - start) / SECOND)} s so far`);
    cancel = clock.after(INTERVAL, beat);
  };
  let cancel = clock.after(INTERVAL, beat);
  return work.finally(() => cancel());
}
