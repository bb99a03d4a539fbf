import { type Block, oneLine, Unreadable } from "./block.ts";
import { blocksOfPages } from "./pdf-layout.ts";
import type { Run } from "./pdf-lines.ts";

export async function readPdf(bytes: Buffer): Promise<{ blocks: Block[]; blank: number[] }> {
  // Held at 1.7, since later releases need Node 22.
  const { getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error) => {
    throw error.name === "PasswordException" ? new Unreadable("has a password. Save a copy without one") : error;
  });
  try {
    const pages: Run[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const upright = page.getViewport({ scale: 1 });
      const { items } = await page.getTextContent();
      pages.push(
        items.flatMap((item) => {
          if (!("str" in item) || oneLine(item.str) === "") return [];
          const [x = 0, y = 0] = upright.convertToViewportPoint(item.transform[4], item.transform[5]);
          return { text: item.str, x, y, end: x + item.width, size: item.height };
        }),
      );
      page.cleanup();
    }
    const { blocks, blank } = blocksOfPages(pages);
    if (blank.length === pages.length) throw new Unreadable("has no text, so it may be a scan. Run OCR on it");
    return { blocks, blank };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
