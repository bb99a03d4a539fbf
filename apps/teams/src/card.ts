/** An element or an action of an Adaptive Card. */
export type Element = { type: string; [property: string]: unknown };

/** The attachment that holds a card. 1.5 is the newest version that Teams shows on phones too. */
export function cardOf(body: Element[], more: object = {}) {
  return {
    contentType: "application/vnd.microsoft.card.adaptive",
    content: { type: "AdaptiveCard", version: "1.5", body, ...more },
  };
}
