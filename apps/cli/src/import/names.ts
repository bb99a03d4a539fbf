import { labelOf } from "@skillway/core";

const LONGEST_NAME = 64;

/** `get-pet-by-id` from `getPetById`. Empty if the text has no Latin letter or digit. */
export function slugOf(text: string): string {
  const words = labelOf(text.normalize("NFKD").replace(/\p{M}/gu, ""), {}).match(/[a-z\d]+/g);
  return words?.join("-").slice(0, LONGEST_NAME) ?? "";
}

/** `name`, or the first of `name2`, `name3` and so on that is free. */
export function freeName(name: string, isTaken: (name: string) => boolean, joint: string): string {
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? "" : `${joint}${count}`;
    const candidate = name.slice(0, LONGEST_NAME - suffix.length) + suffix;
    if (!isTaken(candidate)) return candidate;
  }
}

/** Documentation runs to pages, and the router reads a description whole, links and tags included. */
export function firstParagraph(text: string | undefined, longest = 400): string {
  const [paragraph = ""] = (text ?? "").trim().split(/\n\s*\n/);
  const line = paragraph
    .replace(/<\/?(?:p|a|b|i|br|em|strong|code|span|div|ul|li)\b[^<>]*>/g, " ")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
  return line.length > longest ? `${line.slice(0, longest).replace(/ \S*$/, "")}…` : line;
}

/** Someone else's text within a template, where it must not become a placeholder. */
export function literal(text: string): string {
  return text.split("${").join("$${");
}

export function placeholder(source: "params" | "env" | "connections", name: string): string {
  return `\${${source}.${name}}`;
}
