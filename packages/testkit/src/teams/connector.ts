import type { HttpBindings } from "@hono/node-server";
import { SECOND } from "@skillway/core";
import { type Context, Hono } from "hono";
import { z } from "zod";
import type { Authority } from "./authority.ts";
import { find, type Posting, post, update } from "./posting.ts";
import { channelOf, Refusal, TENANT, type Tenant, type User } from "./tenant.ts";

/** Calls allowed in so many seconds, for one bot in one chat or channel. Rosters may be read twice as often. */
const RATES = [
  { calls: 7, seconds: 1 },
  { calls: 8, seconds: 2 },
  { calls: 60, seconds: 30 },
  { calls: 1800, seconds: 3600 },
];

const chatSchema = z.object({
  members: z.tuple([z.object({ id: z.string() })]),
  channelData: z.object({ tenant: z.object({ id: z.literal(TENANT) }) }),
});

type Call = "post" | "create" | "roster";

/** Microsoft's side of the wire: the sign-in service, the signing keys and the Bot Connector. */
export class Connector {
  readonly app = new Hono<{ Bindings: HttpBindings }>();
  readonly calls: Call[] = [];
  down = false;
  readonly #recent = new Map<string, number[]>();

  constructor(
    private readonly tenant: Tenant,
    authority: Authority,
    private readonly rateLimits: boolean,
  ) {
    const { app } = this;
    app.onError((error) => {
      const { status, code, message, headers } =
        error instanceof Refusal ? error : new Refusal(400, "BadArgument", error.message);
      return Response.json({ error: { code, message } }, { status, headers });
    });
    app.use(async (c, next) => (this.down ? c.html("<h1>Service Unavailable</h1>", 503) : next()));
    app.get("/:app/v1/.well-known/openidconfiguration", (c) => c.json({ jwks_uri: new URL("keys", c.req.url) }));
    app.get("/:app/v1/.well-known/keys", (c) => c.json(authority.keySet));
    app.post("/:tenant/oauth2/v2.0/token", async (c) =>
      authority.grant(c.req.param("tenant"), new URLSearchParams(await c.req.text())),
    );

    app.route("/drive", tenant.drive.routes);

    app.use("/:region/v3/*", async (c, next) => {
      if (await authority.admits(c.req.header("authorization"))) return next();
      return c.json({ message: "Authorization has been denied for this request." }, 401);
    });
    app.get("/:region/v3/attachments/:id/views/original", (c) => {
      const image = tenant.drive.images.get(c.req.param("id"));
      return image
        ? new Response(image.bytes, { headers: { "content-type": "application/octet-stream" } })
        : c.notFound();
    });
    const conversations = app.basePath("/:region/v3/conversations");
    conversations.post("/", async (c) => c.json({ id: this.#openChat(await c.req.json()) }, 201));
    conversations.get("/:id/pagedmembers", (c) => c.json({ members: this.#roster(c.req.param("id")).map(profileOf) }));
    conversations.get("/:id/members/:user", (c) => c.json(this.#member(c.req.param("id"), c.req.param("user"))));
    conversations.post("/:id/activities", async (c) => {
      const id = this.#post({ ...placeOf(c), raw: await c.req.json() }, () => c.env.incoming.socket.destroy());
      return c.json({ id }, id ? 201 : 202);
    });
    conversations.put("/:id/activities/:activity", async (c) => {
      const { id, activity } = c.req.param();
      this.#count("post", channelOf(id));
      update(tenant, { ...placeOf(c), raw: await c.req.json() }, activity);
      return c.json({ id: activity });
    });
    conversations.delete("/:id/activities/:activity", (c) => {
      tenant.posts.delete(find(tenant, placeOf(c), c.req.param("activity")).id);
      return c.body(null);
    });
  }

  #post(request: Posting & { raw: { type?: unknown } }, hangUp: () => void): string | undefined {
    const channel = channelOf(request.conversation);
    this.#count("post", channel);
    this.tenant.roster(channel);
    const failure = request.raw.type === "message" ? this.tenant.failures.shift() : undefined;
    if (failure === "rate-limit") throw new Refusal(429, "Throttled", "Too many requests.", { "retry-after": "1" });
    if (failure === "server-error") throw new Refusal(502, "ServiceError", "A dependency failed.");
    if (failure === "permanent") throw new Refusal(403, "MessageWritesBlocked", "The thread is blocked from writes.");
    const id = post(this.tenant, request);
    if (failure === "drop-after-storing") hangUp();
    return id;
  }

  #openChat(body: unknown): string {
    const [{ id }] = chatSchema.parse(body).members;
    this.#count("create", id);
    const user = [...this.tenant.users.values()].find(
      ({ teamsId, objectId, installed }) => id === teamsId || (installed && id === objectId),
    );
    if (user && !user.unreachable) return user.chat;
    throw new Refusal(403, "ForbiddenOperationException", "The app is not installed in the user's personal scope.");
  }

  #roster(conversation: string): User[] {
    this.#count("roster", conversation);
    return this.tenant.roster(conversation);
  }

  #member(conversation: string, id: string) {
    const user = this.#roster(conversation).find(({ teamsId, objectId, signInName }) =>
      [teamsId, objectId, signInName.toLowerCase()].includes(id.toLowerCase()),
    );
    if (!user) throw new Refusal(404, "MemberNotFoundInConversation", "The member is not in the conversation.");
    return profileOf(user);
  }

  #count(call: Call, where: string): void {
    this.calls.push(call);
    if (!this.rateLimits) return;
    const now = this.tenant.clock.now();
    const times = this.#recent.get(`${call} ${where}`) ?? [];
    for (const { calls, seconds } of RATES) {
      const allowed = call === "roster" ? 2 * calls : calls;
      const wait = (times.at(-allowed) ?? Number.NEGATIVE_INFINITY) + seconds * SECOND - now;
      if (wait <= 0) continue;
      const limit = `A conversation takes ${allowed} ${call} calls in ${seconds} s.`;
      this.tenant.violate(429, "Throttled", limit, { "retry-after": String(Math.ceil(wait / SECOND)) });
    }
    this.#recent.set(`${call} ${where}`, [...times, now]);
  }
}

function placeOf({ req }: Context): Omit<Posting, "raw"> {
  return { conversation: req.param("id") ?? "", targeted: req.query("isTargetedActivity") === "true" };
}

/** A guest keeps the role `user`, the harder case: only the sign-in name gives them away. */
function profileOf({ teamsId, objectId, name, email, signInName, external }: User) {
  const tenantId = external ? "ffffffff-ffff-ffff-ffff-ffffffffffff" : TENANT;
  return { id: teamsId, aadObjectId: objectId, name, email, userPrincipalName: signInName, tenantId, userRole: "user" };
}
