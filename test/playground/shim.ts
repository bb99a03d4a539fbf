import assert from "node:assert/strict";
import { openLoopback } from "@skillway/testkit";
import { cardOf } from "../../apps/teams/src/card.ts";
import { render } from "../../apps/teams/src/render.ts";

const isForPhones = ({ targetWidth }) => targetWidth === "atMost:narrow";

/**
 * Stands between the Playground and the bot, for what Teams does and the Playground doesn't. It signs each activity,
 * and names the message under which a thumb was pressed: the latest. And it shows as messages a dialog's card, and
 * what only a phone would show of a card, so that Microsoft's renderer draws them.
 */
export async function openShim(teams, person, adapter) {
  let last;
  let rated;
  let latest;

  async function send(message) {
    latest = message;
    const sent = await adapter.send(message);
    rated = sent?.repliesTo.split(":").at(-1);
    return sent;
  }

  async function deliver(activity) {
    const sample = { text: undefined, attachments: undefined, entities: undefined };
    const request = await teams.request(person, { ...sample, ...activity }, { serviceurl: activity.serviceUrl });
    const response = await adapter.webhook.handle(request);
    assert.equal(response.status, 200, `The bot refused ${JSON.stringify(activity)}.`);
    return response;
  }

  async function dialog(name, data) {
    const response = await deliver({ ...last, id: crypto.randomUUID(), type: "invoke", name, value: { data } });
    const card = JSON.parse((await response.text()) || "{}").task?.value.card;
    if (card) await show(card);
  }

  async function show(card) {
    await fetch(`${last.serviceUrl}/v3/conversations/${last.conversation.id}/activities`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ type: "message", attachments: [card] }),
    });
  }

  const { origin } = await openLoopback(async (request) => {
    if (request.method !== "POST") return new Response();
    last = await request.json();
    if (last.name === "message/submitAction") last.replyToId ??= rated;
    if (!last.value?.fields) return deliver(last);
    await dialog("task/submit", last.value);
    return new Response();
  });
  return {
    endpoint: `${origin}/teams/messages`,
    adapter: { ...adapter, send },
    openForm: () => dialog("task/fetch", { form: latest.buttons.find(({ opensForm }) => opensForm).value }),
    showNarrow: () => show(cardOf(render(latest).attachments[0].content.body.find(isForPhones).items)),
  };
}
