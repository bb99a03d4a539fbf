import { libraryOpener } from "../library.ts";
import { quote, sourceOf } from "../quote.ts";

const QUOTED = 3;
const openLibrary = libraryOpener();

export default function run({ query }: { query: string }) {
  const best = openLibrary().search(query).slice(0, QUOTED);
  return { passages: best.map((passage) => ({ ...sourceOf(passage), text: quote(passage, query) })) };
}
