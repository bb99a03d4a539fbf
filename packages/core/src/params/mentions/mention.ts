import type { Span } from "../../language/words.ts";
import type { Field } from "../field.ts";
import type { Meaning } from "../meaning.ts";
import type { Surroundings } from "./cues.ts";

/** Words that could be a value, with the parameters that they could fill. */
export interface Mention extends Span {
  offers: Offer[];
  /** The words that tell of it, where those are fewer than all that stand around it. */
  around?: Surroundings;
}

export interface Offer {
  field: Field;
  /** Called only if the offer is taken up, when the values said earlier are known. */
  read(): Meaning;
  /** Evidence beyond the words around it. */
  bonus?: number;
  isGuess?: boolean;
}
