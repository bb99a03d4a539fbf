import { createHmac, timingSafeEqual } from "node:crypto";
import { DeliveryError } from "skillway";

export default function createRelayAdapter({ env }) {
  const { RELAY_URL, RELAY_SECRET } = env;
  if (!RELAY_URL || !RELAY_SECRET) throw new Error("Set RELAY_URL and RELAY_SECRET.");
  const sign = (body) => createHmac("sha256", RELAY_SECRET).update(body).digest();
  const addressOf = (user) => ({ platform: "relay", tenant: "relay", channel: user, shared: false });
  let inbox;

  async function handle(request) {
    const body = await request.text();
    const signature = Buffer.from(request.headers.get("relay-signature") ?? "", "hex");
    if (signature.length !== 32 || !timingSafeEqual(signature, sign(body))) return new Response(null, { status: 401 });
    if (!inbox) return new Response(null, { status: 503 });

    const { id, user, text, pressed } = JSON.parse(body);
    // If this rejects, the event goes unacknowledged, and Relay delivers it again.
    await inbox.receive({
      id,
      address: addressOf(user),
      sender: { id: `relay:${user}`, standing: "signed-in" },
      content: pressed ? { kind: "press", value: pressed } : { kind: "text", text },
    });
    return new Response();
  }

  async function send({ id, address, markdown, buttons }) {
    const body = JSON.stringify({ key: id, user: address.channel, markdown, buttons });
    const headers = { "relay-signature": sign(body).toString("hex") };
    const response = await fetch(RELAY_URL, { method: "POST", headers, body, signal: AbortSignal.timeout(15_000) });
    await response.body?.cancel();
    if (response.ok) return;
    const cause = `Relay answered ${response.status}.`;
    if (response.status === 429)
      throw new DeliveryError(cause, 1000 * (Number(response.headers.get("retry-after")) || 1));
    throw response.status < 500 ? new DeliveryError(cause, "never") : new Error(cause);
  }

  return {
    platform: "relay",
    capabilities: { messageSize: 4000, buttons: 10, streaming: false, privateReplies: true, tokenBudget: 4000 },
    webhook: { path: "/relay/events", handle },
    async start(into) {
      inbox = into;
    },
    send,
    locate: async ({ account }) => account && addressOf(account.slice("relay:".length)),
  };
}
