import type { ConnectOutcome, Voice } from "@skillway/core";
import { html, raw } from "hono/html";

const STYLE = `
:root { color-scheme: light dark; font: 17px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 28rem; margin: 12vh auto 0; padding: 0 1rem }
h1 { font-size: 1.5rem; line-height: 1.25 }
code { display: block; padding: 1rem .5rem; border-radius: .5rem; background: #8882; font: 1.25rem ui-monospace, monospace;
  text-align: center; -webkit-user-select: all; user-select: all }
.warning { padding-left: .75rem; border-left: 4px solid #d97706 }`;

const WORDING = {
  connected: ["pageConnected", "pageConnectedText"],
  code: ["pageCode", "pageCodeText"],
  declined: ["pageDeclined", "pageDeclinedText"],
  failed: ["pageFailed", "pageFailedText"],
  spent: ["pageSpent", "pageSpentText"],
} as const;

/** It stands alone, with no script, since it is often opened in a chat app's own browser. */
export function connectPage(outcome: Exclude<ConnectOutcome, { kind: "redirect" }>, voice: Voice) {
  const [heading, text] = WORDING[outcome.kind].map((phrase) => voice.label(phrase, outcome));
  const code =
    outcome.kind === "code" &&
    html`<code>!connect ${outcome.code}</code>
<p class="warning">${voice.label("pageCodeWarning", outcome)}</p>`;
  return html`<!doctype html>
<html lang="${voice.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title>
<style>${raw(STYLE)}</style>
<main>
<h1>${heading}</h1>
<p>${text}</p>
${code}
</main>
</html>`;
}
