import { createHmac, randomUUID } from "node:crypto";
import { openLoopback, readMarkdown } from "skillway/testing";

const SECRET = "emulated";
const STATUS = { "rate-limit": 429, "server-error": 500, permanent: 403 };
const sign = (body) => createHmac("sha256", SECRET).update(body).digest("hex");

export async function startRelayEmulator() {
  const [messages, violations, failures] = [[], [], []];
  let endpoint;

  const server = await openLoopback(async (request) => {
    const body = await request.text();
    if (request.headers.get("relay-signature") !== sign(body)) return new Response(null, { status: 401 });
    const failure = failures.shift();
    if (STATUS[failure]) return new Response(null, { status: STATUS[failure], headers: { "retry-after": "1" } });

    const { key, user, markdown, buttons } = JSON.parse(body);
    if (markdown.length > 4000) violations.push("A message holds 4,000 characters.");
    if (!messages.some(({ id }) => id === key)) {
      messages.push({ id: key, place: "direct", onlyFor: user, pinged: false, buttons, ...readMarkdown(markdown) });
    }
    if (failure === "drop-after-storing") server.server.closeAllConnections();
    return new Response();
  });

  async function deliver(event) {
    const body = JSON.stringify(event);
    const { ok } = await fetch(endpoint, { method: "POST", headers: { "relay-signature": sign(body) }, body });
    return { id: event.id, acknowledged: ok, redeliver: () => deliver(event) };
  }

  return {
    platform: "relay",
    env: { RELAY_URL: server.origin, RELAY_SECRET: SECRET },
    messages,
    violations,
    async connect(url) {
      endpoint = `${url}/relay/events`;
    },
    addPerson: ({ name }) => ({ id: name, name, account: `relay:${name}`, rule: `relay:${name}`, groupRules: {} }),
    say: ({ id }, text) => deliver({ id: randomUUID(), user: id, text }),
    press: ({ id }, { value }) => deliver({ id: randomUUID(), user: id, pressed: value }),
    failNext: (failure) => failures.push(failure),
    close: server.close,
  };
}
