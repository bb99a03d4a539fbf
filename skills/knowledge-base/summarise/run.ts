import { libraryOpener } from "../library.ts";
import { sentencesOf, shorten, sourceOf } from "../quote.ts";

const POINTS = 5;
const openLibrary = libraryOpener();

/** Picks sentences and writes none, so each point can be found in its source. */
export default function run({ query, passages: ids = [] }: { query: string; passages?: string[] }) {
  const library = openLibrary();
  const passages =
    ids.length > 0
      ? [...new Set(ids)].map((id) => library.passage(id))
      : library
          .search(query)
          .sort((a, b) => Number(b.isProse) - Number(a.isProse))
          .slice(0, POINTS);
  const points = passages.map((passage) => {
    const [best] = sentencesOf(passage, query).sort((a, b) => b.matches - a.matches);
    return { ...sourceOf(passage), text: shorten(best?.text ?? passage.text) };
  });
  return { points };
}
