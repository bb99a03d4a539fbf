import { libraryOpener } from "../library.ts";
import { sourceOf } from "../quote.ts";

const openLibrary = libraryOpener();

export default function run({ passages: ids }: { passages: string[] }) {
  const library = openLibrary();
  const passages = [...new Set(ids)].map((id) => library.passage(id));
  return { citations: passages.map((passage) => ({ ...sourceOf(passage), link: passage.link })) };
}
