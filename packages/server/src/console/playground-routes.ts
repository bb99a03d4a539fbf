import {
  type Account,
  type DirectLine,
  type DirectReply,
  type Engine,
  LIMITS,
  localeName,
  type Platform,
  randomId,
  SkillwayError,
  sessionId,
  type TraceStore,
  timezoneName,
  turnOf,
} from "@skillway/core";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import { clientId } from "../caller.ts";
import { download } from "../file-routes.ts";
import { readJson, readQuery, readUpload } from "../request.ts";
import type { Admin } from "./admins.ts";
import type { NewsResponse, Persona, PlayResponse, TryResponse } from "./protocol.ts";

interface Parts {
  engine: Pick<Engine, "execute" | "files">;
  api: DirectLine;
  traces: TraceStore;
  platforms: Platform[];
  roles: string[];
}

const content = z.discriminatedUnion("kind", [
  z
    .strictObject({
      kind: z.literal("text"),
      text: z.string(),
      files: z.array(z.string()).max(LIMITS.files).default([]),
    })
    .refine(({ text, files }) => /\S/.test(text) || files.length > 0, { path: ["text"], error: "must not be empty" }),
  z.strictObject({ kind: z.literal("press"), value: z.string().max(100) }),
]);

/** To mount at `/v1/console`. Nothing here is simulated: calls take the same way as anyone else's, writes included. */
export function playgroundRoutes({ engine, api, traces, platforms, roles }: Parts, guards: MiddlewareHandler[]): Hono {
  const personas: Persona[] = [
    "*",
    ...roles.map((role) => `role:${role}` as const),
    "member",
    "signed-in",
    "anonymous",
  ];
  const acting = z.strictObject({
    platform: z.enum(platforms, `must be one of ${platforms.join(", ")}`),
    as: z.enum(personas, `must be one of ${personas.join(", ")}`),
    // A browser may name a zone or a locale that this side doesn't know.
    timezone: timezoneName.optional().catch(undefined),
    locale: localeName.optional().catch(undefined),
  });
  const trial = acting.extend({
    skill: z.string(),
    version: z.string().min(1),
    params: z.record(z.string(), z.json()),
    requestId: clientId.optional(),
  });
  const place = acting.extend({ conversation: clientId });
  const play = place.extend({ content });

  const routes = new Hono();
  for (const path of ["/try", "/playground/*"]) routes.use(path, ...guards);

  routes.post("/try", async (c) => {
    const { skill, version, params, requestId, platform, as, timezone, locale } = await readJson(c, trial);
    const account = { ...accountOf(c.get("admin"), as), timezone, locale };
    return c.json<TryResponse>({
      envelope: await engine.execute({ skill, version, params, account, platform, requestId }),
    });
  });

  routes.post("/playground", async (c) => {
    const { conversation, content, platform, as, timezone, locale } = await readJson(c, play);
    const id = randomId();
    const sender = { ...accountOf(c.get("admin"), as), timezone, locale };
    const address = addressOf(platform, conversation);
    const said = content.kind === "text" ? { ...content, files: await filesOf(sender, content.files) } : content;
    const reply = await api.converse({ id, address, sender, content: said, pinsOf: platform });
    return c.json(await shown(reply, turnOf(sessionId(sender.id, address), id)));
  });

  routes.post("/playground/news", async (c) => {
    const { conversation, platform, as } = await readJson(c, place);
    const news = await api.takeNews(sessionId(accountOf(c.get("admin"), as).id, addressOf(platform, conversation)));
    return c.json<NewsResponse>({ replies: await Promise.all(news.map((reply) => shown(reply, reply.turn))) });
  });

  const ownerOf = (c: Context) => accountOf(c.get("admin"), readQuery(c, acting.pick({ as: true }).loose()).as);
  routes.post("/playground/files", async (c) =>
    c.json(await engine.files.receive(ownerOf(c), await readUpload(c)), 201),
  );
  routes.get("/playground/files/:id", async (c) =>
    download(c, await engine.files.read(c.req.param("id"), ownerOf(c).id)),
  );

  function addressOf(platform: Platform, conversation: string) {
    return { platform: api.platform, tenant: `console:${platform}`, channel: conversation, shared: false };
  }

  async function shown({ markdown, buttons, report }: DirectReply, turn: string): Promise<PlayResponse> {
    return { markdown, buttons, files: report.files ?? [], trace: await traces.get(turn) };
  }

  async function filesOf(owner: Account, ids: string[]) {
    const found = await Promise.all(ids.map((id) => engine.files.find(id, owner.id)));
    if (found.every((each) => each !== undefined)) return found.map(({ file }) => file);
    throw new SkillwayError("NOT_FOUND", "An attached file is no longer kept. Please attach it again.");
  }

  return routes;
}

/** The id names the admin, so the trace and the skill both know who it was. No platform's caller can have it. */
function accountOf({ id, name, email }: Admin, as: Persona): Account {
  // The other personas leave the address out, since `members` would add the admin's own roles by it.
  if (as === "*") return { id: `console:${id}`, name, email, standing: "member", permissions: ["*"] };
  const account = { id: `console:${id}:as:${as}`, name, actorEmail: email };
  if (as === "member" || as === "signed-in" || as === "anonymous") return { ...account, standing: as };
  return { ...account, standing: "member", roles: [as.slice("role:".length)] };
}
