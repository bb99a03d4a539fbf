import { type ReactNode, useLayoutEffect, useRef } from "react";
import { WORDS } from "./words.ts";

/** A cell with more characters may wrap. A shorter one, such as a date or an id, stays whole. */
const SHORT = 16;
/** A column with a cell of more characters takes a card's whole width. */
const PROSE = 32;

/** A table that is too wide for its place shows each row as a card, with the heading above each value. */
export function Table({ children }: { children?: ReactNode }) {
  const figure = useRef<HTMLElement>(null);
  /** The width that it took as a table. Measuring that anew would move the page under its reader. */
  const needed = useRef(0);

  // After every render, as a draft's table grows.
  useLayoutEffect(() => {
    const place = figure.current;
    const table = place?.querySelector("table");
    if (!place || !table) return;
    describeCells(table);

    const fit = () => {
      if (place.clientWidth === 0) return;
      if (!place.hasAttribute("data-cards"))
        needed.current = place.scrollWidth > place.clientWidth ? place.scrollWidth : 0;
      place.toggleAttribute("data-cards", needed.current > place.clientWidth);
    };
    fit();
    const resizes = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const each of [place, table]) resizes.observe(each);
    return () => resizes.disconnect();
  });

  return (
    <figure ref={figure} aria-label={WORDS.table}>
      <table>{children}</table>
    </figure>
  );
}

/** Gives the style sheet what it can't read from the cells. */
function describeCells({ rows }: HTMLTableElement): void {
  const [head, ...body] = rows;
  for (const { cellIndex, textContent: heading } of head?.cells ?? []) {
    const column = body.flatMap(({ cells }) => cells[cellIndex] ?? []);
    const isProse = column.some(({ textContent }) => textContent.length > PROSE);
    for (const cell of column) {
      cell.dataset.heading = heading;
      cell.toggleAttribute("data-long", cell.textContent.length > SHORT);
      cell.toggleAttribute("data-prose", isProse);
    }
  }
}
