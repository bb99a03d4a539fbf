import type { Citation, KnowledgeExecution, Passage } from "@skillway/core";

export function citationOf({ baseUrl }: KnowledgeExecution, passage: Passage): Citation {
  const { id, file, headings, page, line } = passage;
  return {
    ...{ id, file, heading: headings.at(-1) ?? "" },
    ...(page !== undefined && { page }),
    ...(line !== undefined && { line }),
    ...(baseUrl !== undefined && { link: linkTo(passage, baseUrl) }),
  };
}

function linkTo({ file, anchor = "" }: Passage, baseUrl: string): string {
  const url = new URL(baseUrl);
  url.pathname = [url.pathname.replace(/\/$/, ""), ...file.split("/").map(encodeURIComponent)].join("/");
  url.hash = anchor;
  return url.href;
}
