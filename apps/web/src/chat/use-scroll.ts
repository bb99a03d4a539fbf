import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";

/** How far below the fold something new may start for the reader still to count as following along. */
const NEAR = 160;

/**
 * Scrolls to what is new, but never past its beginning, so that a long table is read from the top. Someone who has
 * scrolled back is left alone until they say something. `latest` changes whenever there is something new.
 */
export function useScroll(latest: string, ownWords: boolean): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null);
  const seen = useRef<string>(undefined);
  const [shown, setShown] = useState(true);
  const atEnd = useRef(false);

  // A phone's keyboard must not push the question that is being answered out of sight.
  useEffect(() => {
    const view = scroller.current;
    if (!view) return;
    const resizes = new ResizeObserver(() => {
      setShown(view.clientHeight > 0);
      if (atEnd.current) view.scrollTo({ top: view.scrollHeight });
    });
    resizes.observe(view);
    view.onscroll = () => {
      atEnd.current = isAtEnd(view);
    };
    return () => resizes.disconnect();
  }, []);

  useLayoutEffect(() => {
    const view = scroller.current;
    const last = view?.querySelector<HTMLElement>("[role=log] > :last-child");
    // A closed widget has no layout. What came meanwhile is scrolled to when it opens.
    if (!shown || !view?.clientHeight || !last || latest === seen.current) return;
    const opening = seen.current === undefined;
    seen.current = latest;

    const before = last.previousElementSibling;
    const start = before instanceof HTMLElement && before.dataset.from === "visitor" ? before : last;
    const following = start.offsetTop < view.scrollTop + view.clientHeight + NEAR;
    // A question that fills the screen would otherwise keep its own answer out of sight.
    const top = Math.max(start.offsetTop - 24, last.offsetTop - view.clientHeight / 3);
    if (ownWords) view.scrollTo({ top: view.scrollHeight });
    else if (opening || (following && top > view.scrollTop)) view.scrollTo({ top });
    atEnd.current = isAtEnd(view);
  }, [latest, ownWords, shown]);

  return scroller;
}

const isAtEnd = (view: HTMLElement) => view.scrollHeight - view.scrollTop - view.clientHeight < 2;
