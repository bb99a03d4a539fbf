import type { Json } from "../base/json.ts";
import { GRAMMAR } from "../language/grammar.ts";
import { type Word, wordsOf } from "../language/sentence.ts";
import { classOf } from "../language/vocabulary.ts";
import { blank, overlaps, type Span, stem, tokens } from "../language/words.ts";
import type { Extraction, ExtractionContext } from "../model/form.ts";
import type { Field } from "./field.ts";
import type { Meaning } from "./meaning.ts";
import { type Phrasing, phrasingOf } from "./phrasing.ts";

/** How much of a message is read word by word. Beyond it only labelled values, codes and running text are. */
const CLOSELY_READ = { characters: 1000, words: 120 };

/** A message as it is being read. Each reader takes the words that it understands, and the next sees the rest. */
export class MarkedMessage {
  /** The part of the text that is read word by word. */
  readonly head: string;
  readonly words: Word[];
  readonly phrasing: Phrasing;
  readonly isCorrection: boolean;
  /** It asks for the skill in so many words, and corrects nothing, so it can stand without what was said before. */
  readonly restates: boolean;
  /** What was understood, and could not be applied. */
  readonly leftOut: Span[] = [];
  readonly explained = new Set<number>();
  /** The person's account of a matter. It is a value as a whole, and may hold others in passing. */
  account: Span | undefined;
  readonly #taken: Span[] = [];
  readonly #isTaken: Uint8Array;
  readonly #given = new Map<string, { meaning: Meaning; span: Span }>();
  readonly #cleared = new Set<string>();
  readonly #guessed = new Set<string>();
  readonly #isForeign = new Map<string, boolean>();

  constructor(
    readonly text: string,
    readonly fields: readonly Field[],
    readonly context: ExtractionContext,
  ) {
    this.head = headOf(text);
    this.words = wordsOf(this.head);
    this.phrasing = phrasingOf(context.phrasing, fields);
    this.isCorrection = GRAMMAR.correction.test(this.head);
    const { asking, labels } = this.phrasing;
    this.restates =
      !this.isCorrection &&
      this.words.some(({ role, stem }) => role === "content" && asking.has(stem) && !labels.has(stem));
    this.#isTaken = new Uint8Array(text.length);
  }

  /** The text, with what has been taken blanked out. */
  rest(text = this.head): string {
    return blank(text, this.#taken);
  }

  /** The words that have not been taken. Where a value ended inside a word, what is left of that word is one. */
  freeWords(): Word[] {
    const rest = this.rest();
    return this.words.flatMap((whole) => {
      if (this.isFree(whole)) return whole;
      return tokens(rest.slice(whole.start, whole.end)).map(({ word, start, end }) => ({
        ...whole,
        ...{ word, stem: stem(word), role: classOf(word), start: whole.start + start, end: whole.start + end },
        isName: whole.isName && start === 0,
      }));
    });
  }

  wordsIn(span: Span): Word[] {
    return this.words.filter((word) => overlaps(word, span));
  }

  /** The few words that lead up to a span in its clause, the nearest first. */
  wordsBefore({ start }: Span): Word[] {
    const index = this.words.findIndex(({ end }) => end > start);
    const lead = this.words.slice(Math.max(0, index - 6), Math.max(0, index));
    return lead.filter(({ clause }) => clause === this.words[index]?.clause).reverse();
  }

  /** The word that follows a span with at most a space between. */
  wordAfter({ end }: Span): Word | undefined {
    const next = this.words.find(({ start }) => start >= end);
    return next && /^ ?$/.test(this.text.slice(end, next.start)) ? next : undefined;
  }

  /** Whether a word means something, and the skill never speaks of it. */
  isForeign({ word, role }: Word): boolean {
    if (role !== "content") return false;
    if (!this.#isForeign.has(word)) this.#isForeign.set(word, !this.phrasing.has(word));
    return this.#isForeign.get(word) === true;
  }

  said({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  take({ start, end }: Span): void {
    this.#taken.push({ start, end });
    this.#isTaken.fill(1, start, end);
  }

  /** Marks a word as no constraint of its own, though another reader may still take it. */
  explain(word: Word): void {
    this.explained.add(word.start);
  }

  leaveOut(span: Span): void {
    this.take(span);
    this.leftOut.push(span);
  }

  isFree({ start, end }: Span): boolean {
    return !this.#isTaken.subarray(start, end).includes(1);
  }

  /** The fields of these kinds for which the message has given nothing yet. */
  open(...kinds: Field["kind"][]): Field[] {
    return this.fields.filter((field) => kinds.includes(field.kind) && !this.#given.has(field.name));
  }

  isAsked({ name }: Field): boolean {
    return this.context.asked.includes(name);
  }

  /** Whether the person will be asked for a field if the message doesn't give it. */
  needs(field: Field): boolean {
    return field.required || this.isAsked(field);
  }

  /** Whether the message carries on a request, and doesn't open one. */
  get isSequel(): boolean {
    return this.context.asked.length + Object.keys(this.context.known).length > 0;
  }

  known({ name }: Field): Json | undefined {
    return Object.hasOwn(this.context.known, name) ? (this.context.known[name] ?? undefined) : undefined;
  }

  /** The value that the message has given so far, or else the known one. */
  current(field: Field): Json | undefined {
    const meaning = this.#given.get(field.name)?.meaning;
    return meaning && "value" in meaning ? meaning.value : this.known(field);
  }

  /** Where the message gives a field. */
  spanOf({ name }: Field): Span | undefined {
    return this.#given.get(name)?.span;
  }

  give({ name }: Field, meaning: Meaning, span: Span): void {
    this.#given.set(name, { meaning, span });
  }

  /** Gives null as the field's own value, where any other null only drops one. */
  clear(field: Field, span: Span): void {
    this.#cleared.add(field.name);
    this.give(field, { value: null }, span);
  }

  markGuessed({ name }: Field): void {
    this.#guessed.add(name);
  }

  extraction(): Omit<Extraction, "unused"> {
    // With no value to drop, the null of "any owner" would pass for the wish to clear one.
    const idle = this.fields.filter(
      (field) =>
        field.isNullable &&
        this.current(field) === null &&
        this.known(field) === undefined &&
        !this.#cleared.has(field.name),
    );
    const given = [...this.#given].filter(([name]) => !idle.some((field) => field.name === name));
    const left = [...this.freeWords(), ...this.leftOut.flatMap((span) => this.wordsIn(span))].filter(
      ({ role, stem }) => role === "content" && !this.phrasing.labels.has(stem),
    );
    return {
      values: Object.fromEntries(
        given.flatMap(([name, { meaning }]) => ("value" in meaning ? [[name, meaning.value]] : [])),
      ),
      problems: given.flatMap(([param, { meaning, span }]) =>
        "value" in meaning ? [] : { param, given: this.said(span), ...meaning },
      ),
      guessed: [...this.#guessed],
      unexplained: [...new Set(left.map(({ word }) => word))],
    };
  }
}

/** It ends between two words, so that no value is cut. */
function headOf(text: string): string {
  const all = tokens(text.slice(0, CLOSELY_READ.characters));
  const firstUnread = all[CLOSELY_READ.words] ?? (text.length > CLOSELY_READ.characters ? all.at(-1) : undefined);
  return text.slice(0, firstUnread?.start ?? CLOSELY_READ.characters);
}
