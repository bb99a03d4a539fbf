import { createRequire } from "node:module";

// Only its bundle loads in Node.
const { AdaptiveCard, SerializationContext, Versions } = createRequire(import.meta.url)(
  "adaptivecards/dist/adaptivecards.js",
);

/** Teams' own element, which the cards give a fallback. The parser then checks that. */
const EXPECTED = 'Unknown element type "CodeBlock". Fallback will be used if present.';

/** What Microsoft's Adaptive Cards parser finds wrong with a card. */
export function cardFaults(json) {
  const card = new AdaptiveCard();
  const context = new SerializationContext(Versions.v1_5);
  card.parse(json, context);
  const parsing = Array.from({ length: context.eventCount }, (_, index) => context.getEventAt(index));
  const events = [...parsing, ...card.validateProperties().validationEvents];
  return events.map(({ message }) => message).filter((message) => message !== EXPECTED);
}
