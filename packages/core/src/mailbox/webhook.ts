import { SECOND } from "../base/limits.ts";
import type { Network } from "../network/network.ts";

const TIMEOUT = 10 * SECOND;

/** Whether an entry of `channels` is a URL, rather than something that `notify` takes. */
export function isWebhook(target: string): boolean {
  return /^https?:\/\//i.test(target);
}

/** `text` is escaped as Slack's incoming webhooks ask, since they would act on a ping in it (G7). */
export async function postJson(network: Network, url: string, body: { text: string }): Promise<void> {
  const text = body.text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const response = await network.fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...body, text }),
    signal: AbortSignal.timeout(TIMEOUT),
  });
  await response.body?.cancel();
  // A webhook's address is its secret, so the error leaves it out.
  if (!response.ok) throw new Error(`The webhook answered ${response.status}.`);
}
