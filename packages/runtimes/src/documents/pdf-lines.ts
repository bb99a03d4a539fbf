/** Text on one line. `y` is its baseline, and grows down the page. */
export interface Run {
  text: string;
  x: number;
  end: number;
  y: number;
  size: number;
}

/** In multiples of the font's size. */
const GAPS = { word: 0.15, column: 0.9, widest: 3 };
const MARKER = /^(?:[•◦▪‣·*–\-\uf0a7\uf0b7]|\(?\w{1,2}[.)]|\d+(?:\.\d+)+\.?)$/;

/** Each page's lines of text, in the order in which they were written. A line of a table is one for each cell. */
export function linesOfPages(pages: Run[][]): Run[][] {
  return withoutRunningText(pages.map((runs) => withJustifiedLines(linesOf(runs))));
}

/** Joins the runs that follow each other with no more than a space between them. */
function linesOf(runs: Run[]): Run[] {
  const lines: Run[] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    const size = Math.max(run.size, line?.size ?? 0);
    const gap = line && Math.abs(run.y - line.y) < size / 2 ? (run.x - line.end) / size : Infinity;
    const reach = MARKER.test(line?.text.trim() ?? "") ? GAPS.widest : GAPS.column;
    if (!line || gap > reach || gap < -1) {
      lines.push({ ...run });
      continue;
    }
    // A footnote's mark must not become a digit of the figure before it.
    const isRaised = line.y - run.y > size / 5 && /^\d/.test(run.text);
    Object.assign(line, {
      text: line.text + (isRaised ? "^" : gap > GAPS.word ? " " : "") + run.text,
      end: run.end,
      size,
    });
  }
  return lines;
}

/** A justified line can have gaps as wide as a table's. But they are all alike, and it has the edges of other lines. */
function withJustifiedLines(lines: Run[]): Run[] {
  const levels: Run[][] = [];
  for (const line of lines) {
    const level = levels.at(-1);
    if (level?.[0] && isNear(level[0].y, line.y)) level.push(line);
    else levels.push([line]);
  }
  return levels.flatMap((level) => {
    const [first, last] = [level[0], level.at(-1)];
    if (!first || !last || level.length < 3) return level;
    const gaps = level.slice(1).map(({ x }, place) => x - (level[place]?.end ?? 0));
    const isEven = gaps.every((gap) => isNear(gap, gaps[0] ?? 0) && gap < GAPS.widest * first.size);
    const isFlush = isEven && lines.some(({ x, end }) => isNear(x, first.x) && isNear(end, last.end));
    return isFlush ? { ...first, text: level.map(({ text }) => text).join(" "), end: last.end } : level;
  });
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) < 1;
}

/** Drops headers, footers and page numbers: a top or bottom line that most pages have in the same place. */
function withoutRunningText(pages: Run[][]): Run[][] {
  const keyOf = ({ text, y }: Run, page: number) =>
    `${Math.round(y)} ${text.replace(new RegExp(`\\b${page + 1}\\b`), "#")}`;
  const isAtEdge = (line: Run, page: Run[]) =>
    page.every(({ y }) => y >= line.y - 1) || page.every(({ y }) => y <= line.y + 1);
  const edges = pages.map((page) => page.filter((line) => isAtEdge(line, page)));
  const counts = new Map<string, number>();
  for (const key of edges.flatMap((edge, place) => edge.map((line) => keyOf(line, place)))) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const isRunning = (line: Run, place: number) => (counts.get(keyOf(line, place)) ?? 0) > Math.max(1, pages.length / 2);
  // A table's first row is often repeated too, but the next row follows it closely.
  const standsApart = (line: Run, page: Run[]) =>
    page.every(({ y }) => Math.abs(y - line.y) < 1 || Math.abs(y - line.y) > line.size * 2.5);
  return pages.map((page, place) => page.filter((line) => !(isRunning(line, place) && standsApart(line, page))));
}
