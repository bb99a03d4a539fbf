import { type RefObject, useLayoutEffect, useRef } from "react";

/** How far below the fold something new may start for the reader still to count as following along. */
const NEAR = 160;

/**
 * Scrolls to what is new, but never past its beginning, so that a long table is read from the top. Someone who has
 * scrolled back is left alone until they say something. `latest` changes whenever there is something new.
 */
export function useScroll(latest: string, ownWords: boolean): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null);
  const seen = useRef<string>(undefined);

  useLayoutEffect(() => {
    const view = scroller.current;
    const last = view?.querySelector<HTMLElement>("[role=log] > :last-child");
    if (!view || !last || latest === seen.current) return;
    const opening = seen.current === undefined;
    seen.current = latest;

    const before = last.previousElementSibling;
    const start = before instanceof HTMLElement && before.dataset.from === "visitor" ? before : last;
    const following = start.offsetTop < view.scrollTop + view.clientHeight + NEAR;
    // A question that fills the screen would otherwise keep its own answer out of sight.
    const top = Math.max(start.offsetTop - 24, last.offsetTop - view.clientHeight / 3);
    if (ownWords) view.scrollTo({ top: view.scrollHeight });
    else if (opening || (following && top > view.scrollTop)) view.scrollTo({ top });
  }, [latest, ownWords]);

  return scroller;
}
