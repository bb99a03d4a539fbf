import { type Block, Unreadable } from "./block.ts";
import { readHtml } from "./html.ts";

/** How the container begins that Word puts an encrypted document in, and that it used for all until 2007. */
const COMPOUND_FILE = "d0cf11e0";

export async function readWord(bytes: Buffer): Promise<Block[]> {
  if (bytes.toString("hex", 0, 4) === COMPOUND_FILE) {
    throw new Unreadable("has a password, or is in Word's old format. Save it as .docx with no password");
  }
  const { default: mammoth } = await import("mammoth");
  const { value } = await mammoth.convertToHtml(
    { buffer: bytes },
    {
      // A table of contents has the words of every question, and answers none.
      styleMap: ["p[style-name='Title'] => h1:fresh", "p[style-name^='toc '] => !"],
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );
  return readHtml(value);
}
