const FIRST_WAIT = 1000;
const LONGEST_WAIT = 30_000;

/** Calls `again` after a wait that grows with the failures, or once the browser is back online. Returns a cancel. */
export function retryLater(failures: number, again: () => void): () => void {
  const timer = setTimeout(again, Math.min(FIRST_WAIT * 2 ** (failures - 1), LONGEST_WAIT));
  addEventListener("online", again);
  return () => {
    clearTimeout(timer);
    removeEventListener("online", again);
  };
}
