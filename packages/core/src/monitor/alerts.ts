import { isWebhook, postJson } from "../mailbox/webhook.ts";
import type { SendAlert } from "../model/alert.ts";
import type { Network } from "../network/network.ts";

type Notify = (to: string, text: string, key?: string) => Promise<void>;

/** `target` is `channels.alerts`: a URL, to which the alert is posted as JSON, or anything that `notify` takes. */
export function alertsTo(target: string | undefined, notify: Notify, network: Network): SendAlert {
  return async (alert, key) => {
    if (target === undefined) return;
    await (isWebhook(target) ? postJson(network, target, alert) : notify(target, alert.text, key));
  };
}
