export type * from "./admin/protocol.ts";
export { type AppOptions, createApp } from "./app.ts";
export * from "./chat/index.ts";
export { OAuthClient } from "./connect/oauth.ts";
export type * from "./console/protocol.ts";
export { type Listener, type ListenOptions, listen, requestListener } from "./listen.ts";
export { createLocalAdmin } from "./local-admin.ts";
export { createMetrics } from "./metrics.ts";
