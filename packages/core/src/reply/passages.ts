import { escapeMarkdown } from "../base/escape.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Citation, KnowledgeOutput, QuotedPassage, Statement } from "../model/documents.ts";
import { CELL_BREAK } from "../model/documents.ts";
import { PASSAGE_SCORES } from "../ports/library.ts";
import type { Voice } from "./voice.ts";

/** A knowledge skill's output. All of a document's text stays text (G7). */
export function sayFromDocuments(voice: Voice, title: string, output: KnowledgeOutput): string {
  const { passages = [], answer, points = [], citations = [] } = output;
  const [best, ...others] = passages;
  if (answer) return sayStatements(voice, answer, passages);
  const source = (citation: Citation) => sourceOf(voice, citation);
  const more = [...new Set(others.map(source))].filter((each) => best && each !== source(best));
  return (
    paragraphs(
      best && (best.lacks || best.score < PASSAGE_SCORES.sure) && voice.say("nearestPassage", best),
      best && quote(best),
      best && source(best),
      more.length > 0 && `${voice.say("seeAlso")} ${more.join("; ")}`,
      points
        .map((point) => `- ${escapeMarkdown(point.text.replaceAll(CELL_BREAK, ", "))} (${source(point)})`)
        .join("\n"),
      citations.map((citation, place) => `${place + 1}. ${source(citation)}`).join("\n"),
    ) || voice.say("noPassage", { titles: [title] })
  );
}

/** An LLM's answer, and under it the words that each statement was checked against. */
function sayStatements(voice: Voice, statements: Statement[], passages: QuotedPassage[]): string {
  const ids = [...new Set(statements.map(({ source }) => source))];
  const mark = (id: string) => escapeMarkdown(`[${ids.indexOf(id) + 1}]`);
  const cited = passages.filter(({ id }) => ids.includes(id));
  return paragraphs(
    statements.map(({ text, source }) => `${escapeMarkdown(text)} ${mark(source)}`).join(" "),
    ...cited.map((passage) => {
      const quotes = new Set(statements.filter(({ source }) => source === passage.id).map((each) => each.quote));
      const words = escapeMarkdown([...quotes].map((each) => withColumnNames(each, passage)).join(" … "));
      return `> ${words}\n\n${mark(passage.id)} ${sourceOf(voice, passage)}`;
    }),
  );
}

/** Without them, a reader can't tell whether a statement took its figure from the right column. */
function withColumnNames(quoted: string, { text }: QuotedPassage): string {
  const [head = "", ...rows] = text.split("\n").filter((line) => line.includes(CELL_BREAK));
  const names = head.split(CELL_BREAK);
  const lines = quoted.split("\n").map((line) => {
    const row = rows.find((each) => each.trim() === line.trim());
    if (!row) return line.replaceAll(CELL_BREAK, ", ");
    const cells = row
      .split(CELL_BREAK)
      .map((cell, column) => (cell && names[column] ? `${names[column]}: ${cell}` : cell));
    return cells.filter(Boolean).join(", ");
  });
  return lines.join(" … ");
}

function quote({ text, sentence }: QuotedPassage): string {
  const lines = text.split("\n").filter((line) => line.trim());
  if (text.includes(CELL_BREAK)) return tableOf(lines, sentence);
  return lines.map((line) => `> ${marked(line.trim(), sentence)}`).join("\n");
}

function marked(line: string, sentence: string): string {
  const start = sentence ? line.indexOf(sentence) : -1;
  if (start < 0) return escapeMarkdown(line);
  const parts = [line.slice(0, start), sentence, line.slice(start + sentence.length)];
  // Bold type needs a space beside it where it ends in punctuation, as a Chinese sentence does.
  const [before, within, after] = parts.map((part) => escapeMarkdown(part.trim()));
  return [before, `**${within}**`, after].filter(Boolean).join(" ");
}

function tableOf(lines: string[], sentence: string): string {
  const [head = "", ...rest] = lines.filter((line) => line.includes(CELL_BREAK));
  const row = (line: string) => {
    const cells = line.split(CELL_BREAK).map(escapeMarkdown);
    return `| ${cells.map((cell) => (cell && line === sentence ? `**${cell}**` : cell)).join(" | ")} |`;
  };
  const rule = `|${" --- |".repeat(head.split(CELL_BREAK).length)}`;
  const titles = lines.filter((line) => !line.includes(CELL_BREAK)).map(escapeMarkdown);
  return paragraphs(...titles, [row(head), rule, ...rest.map(row)].join("\n"));
}

function sourceOf(voice: Voice, { file, heading, page, link }: Citation): string {
  const place = voice.say("source", { file, heading, page });
  return link ? `[${place}](<${link}>)` : place;
}
