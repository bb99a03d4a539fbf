import { GRAMMAR, spansOf } from "../language/grammar.ts";
import type { Extraction, ExtractionContext, Form } from "../model/form.ts";
import { flatten } from "../model/skill/parameters.ts";
import { fieldsOf } from "./field.ts";
import { wholeAnswer } from "./mentions/answer.ts";
import { readBooleans } from "./mentions/booleans.ts";
import { readChoices, readPartialChoices } from "./mentions/choices.ts";
import { readMoments } from "./mentions/dates.ts";
import { readDurations } from "./mentions/durations.ts";
import { readCurrencies } from "./mentions/money.ts";
import { readNumbers } from "./mentions/numbers.ts";
import { readProse, readWhole } from "./mentions/prose.ts";
import { readShapes } from "./mentions/shapes.ts";
import { readClearings, readDrops, readPairs } from "./mentions/stated.ts";
import { readQuoted, readText } from "./mentions/text.ts";
import { MarkedMessage } from "./message.ts";
import { unusedIn } from "./unused/unused.ts";

/** The values that a message gives for a form. The surest readers go first, and each takes its words from the rest. */
export function extract(text: string, form: Form, context: ExtractionContext): Extraction {
  const known = { ...context.known, ...flatten(form.input, context.known) };
  const message = new MarkedMessage(text, fieldsOf(form), { ...context, known });

  readPairs(message);
  readProse(message);
  readQuoted(message);
  for (const reference of spansOf(GRAMMAR.reference, message.rest())) message.take(reference);
  readClearings(message);
  readDrops(message);
  readShapes(message);
  readChoices(message);
  readCurrencies(message);
  readMoments(message);
  readDurations(message);
  readNumbers(message);
  readBooleans(message);
  readPartialChoices(message);
  readWhole(message);
  readText(message);
  return wholeAnswer(message) ?? { ...message.extraction(), unused: unusedIn(message) };
}
