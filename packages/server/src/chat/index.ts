export { type OidcConfig, oidcConfig } from "./oidc-config.ts";
export type * from "./protocol.ts";
export { createWebChat, type WebChat, type WebChatOptions } from "./web-chat.ts";
