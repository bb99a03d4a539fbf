import { type HttpExecution, type Json, nextLinkIn, type Skill, splitTemplate } from "@skillway/core";
import LinkHeader from "http-link-header";

/**
 * The path and query of the page that an answer links to, if that is at the request's own origin. What the skill adds
 * to the query from anything but its parameters, such as a key, is taken out, since the link is stored.
 */
export function linkAfter({ execution }: Skill, url: URL, header: string | null, output: Json): string | undefined {
  if (execution.runtime !== "http" || execution.method !== "GET") return undefined;
  const link = linkIn(header) ?? nextLinkIn(output);
  const next = link === undefined ? null : URL.parse(link, url.href);
  if (next?.origin !== url.origin || next.href === url.href) return undefined;
  for (const name of ownNames(execution)) if (next.searchParams.has(name)) next.searchParams.delete(name);
  return next.pathname + next.search;
}

/** The address of a further page. Only its path and query are the link's, so no credential can go to another origin. */
export function urlOfPage(execution: HttpExecution, first: URL, link: string): URL {
  const url = new URL(first.origin + link);
  for (const name of ownNames(execution)) {
    for (const value of first.searchParams.getAll(name)) url.searchParams.append(name, value);
  }
  return url;
}

function linkIn(header: string | null): string | undefined {
  try {
    return LinkHeader.parse(header ?? "").rel("next")[0]?.uri;
  } catch {
    // The page itself has come, and is worth more than its link.
    return undefined;
  }
}

function ownNames({ url, query }: HttpExecution): string[] {
  const inUrl = new URLSearchParams(url.replace(/^[^?]*/, ""));
  return [...inUrl, ...Object.entries(query)].flatMap(([name, template]) =>
    splitTemplate(String(template)).some((piece) => typeof piece === "object" && piece.source !== "params") ? name : [],
  );
}
