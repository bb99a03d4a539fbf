import { SECOND } from "@skillway/core";
import type { Activity } from "botbuilder";
import type { ConnectorClient, ConnectorClientOptions } from "botframework-connector";
import { z } from "zod";
import type { Location, Route } from "./address.ts";
import type { TeamsConfig } from "./config.ts";
import { Refusal } from "./refusal.ts";
import { KeysUnavailable, keysThrough } from "./signing-keys.ts";
import { CALL_TIMEOUT, type Tokens } from "./tokens.ts";

export interface Post {
  type: "message" | "typing";
  text?: string;
  textFormat?: "plain";
  summary?: string;
  attachments?: { contentType: string; name?: string; contentUrl?: string; content?: object }[];
  entities?: { type: string }[];
  channelData?: object;
}

/** All that Skillway asks of botbuilder, which is archived upstream. A call that Teams turns down throws a `Refusal`. */
export interface Sdk {
  /** Rejects only if Microsoft's signing keys can't be fetched. */
  isAuthentic(authorization: string, serviceUrl: string): Promise<boolean>;
  /** Resolves to the id of the new message or stream, if there is one. */
  post(route: Route, post: Post): Promise<string | undefined>;
  /** As `post`, but seen only by the member of that shared conversation who has this Teams id. */
  target(route: Route, post: Post, user: string): Promise<string | undefined>;
  edit(location: Location, post: Post): Promise<unknown>;
  remove(route: Route, id: string): Promise<unknown>;
  /** `user` is a Teams id, a Microsoft Entra object id or a sign-in name. */
  member(route: Route, user: string): Promise<unknown>;
  /** Resolves if the bot is in the conversation. */
  probe(route: Route): Promise<unknown>;
  /** Finds or opens the bot's personal chat with someone. */
  openChat(serviceUrl: string, user: string): Promise<Route>;
}

type Conversations = ConnectorClient["conversations"];
type CallOptions = { abortSignal: AbortSignal };

const ISSUER = "https://api.botframework.com";
/** The smallest that Teams gives. The SDK's type wants a token, which a first page doesn't have. */
const FIRST_PAGE = { pageSize: 50 } as { pageSize: number; continuationToken: string };

const refusedSchema = z.object({
  statusCode: z.number(),
  message: z.string(),
  response: z.object({ headers: z.custom<Pick<Headers, "get">>() }),
});
/** Given none, the SDK reads the process's proxy variables, and throws at some. The agent takes its place. */
const UNUSED_PROXY = { proxySettings: { host: "http://proxy.invalid", port: 80 } };

export async function loadSdk(config: TeamsConfig, tokens: Tokens): Promise<Sdk> {
  const [builder, connector] = await Promise.all([import("botbuilder"), import("botframework-connector")]);
  const { appId, tenantId, network } = config;
  const openIdUrl = await keysThrough(network, config.openIdUrl);
  const agents = { https: network.createAgent("https:"), http: network.createAgent("http:") };
  const authentication = new builder.ConfigurationBotFrameworkAuthentication({
    MicrosoftAppId: appId,
    MicrosoftAppTenantId: tenantId,
    // Setting one of these discards the defaults of all.
    ToBotFromChannelTokenIssuer: ISSUER,
    ToBotFromChannelOpenIdMetadataUrl: openIdUrl,
    ToBotFromEmulatorOpenIdMetadataUrl: openIdUrl,
  });

  async function call<T>(where: ConnectorClientOptions, act: (api: Conversations, options: CallOptions) => Promise<T>) {
    const client = new connector.ConnectorClient(new connector.TokenCredentials(await tokens.current()), {
      ...where,
      ...UNUSED_PROXY,
    });
    // biome-ignore lint/complexity/useLiteralKeys: No option sets the agent, or turns off retries, which would post twice.
    const { pipeline } = client["client"];
    pipeline.removePolicy({ phase: "Retry" });
    pipeline.removePolicy({ name: "proxyPolicy" });
    pipeline.addPolicy({
      name: "network",
      // Not a copy: the SDK knows how to read an answer by the identity of its request.
      sendRequest: (request: { url: string }, next: (request: object) => unknown) =>
        next(Object.assign(request, { agent: /^https:/i.test(request.url) ? agents.https : agents.http })),
    });
    try {
      return await act(client.conversations, { abortSignal: AbortSignal.timeout(CALL_TIMEOUT) });
    } catch (error) {
      const refused = refusedSchema.safeParse(error).data;
      if (!refused) throw error;
      if (refused.statusCode === 401) tokens.forget();
      const wait = Number(refused.response.headers.get("retry-after")) * SECOND;
      throw new Refusal(refused.statusCode, refused.message, wait > 0 ? wait : undefined);
    }
  }

  function send({ serviceUrl, conversation }: Route, post: Post, wire: ConnectorClientOptions) {
    return call({ baseUri: serviceUrl, ...wire }, async (api, options) => {
      return (await api.sendToConversation(conversation, post, options)).id;
    });
  }

  return {
    async isAuthentic(authorization, serviceUrl) {
      try {
        const activity = { channelId: "msteams", serviceUrl } as Activity;
        const { claimsIdentity } = await authentication.authenticateRequest(activity, authorization);
        // The SDK also admits the tokens of test tools and of other bots, which say nothing of who is writing.
        return claimsIdentity.getClaimValue("iss") === ISSUER;
      } catch (error) {
        if (error instanceof KeysUnavailable) throw error;
        return false;
      }
    },
    post: (route, post) => send(route, post, asWritten(post)),
    target: (route, post, id) => send(route, post, asWritten({ ...post, recipient: { id, isTargeted: true } }, true)),
    edit: ({ route: { serviceUrl, conversation }, id, targeted }, post) =>
      call({ baseUri: serviceUrl, ...asWritten({ ...post, id }, targeted) }, (api, options) =>
        api.updateActivity(conversation, id, post, options),
      ),
    remove: ({ serviceUrl, conversation }, id) =>
      call({ baseUri: serviceUrl }, (api, options) => api.deleteActivity(conversation, id, options)),
    member: ({ serviceUrl, conversation }, user) =>
      call({ baseUri: serviceUrl }, (api, options) => api.getConversationMember(conversation, user, options)),
    probe: ({ serviceUrl, conversation }) =>
      call({ baseUri: serviceUrl }, (api, options) =>
        api.getConversationPagedMembers(conversation, { ...options, ...FIRST_PAGE }),
      ),
    openChat: (serviceUrl, user) =>
      call({ baseUri: serviceUrl }, async (api, options) => {
        const chat = {
          isGroup: false,
          bot: { id: `28:${appId}`, name: "" },
          members: [{ id: user, name: "" }],
          channelData: { tenant: { id: tenantId } },
          tenantId,
        };
        return { serviceUrl, conversation: (await api.createConversation(chat, options)).id };
      }),
  };
}

/** The SDK predates streams, labels and targeted messages, and drops the fields that make them. */
function asWritten(activity: object, targeted = false): ConnectorClientOptions {
  const body = JSON.stringify(activity);
  const query = targeted ? "?isTargetedActivity=true" : "";
  return {
    requestPolicyFactories: [
      {
        create: (next) => ({
          sendRequest: (request) => next.sendRequest(Object.assign(request, { body, url: request.url + query })),
        }),
      },
    ],
  };
}
