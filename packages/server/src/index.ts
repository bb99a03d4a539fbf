export { type AppOptions, createApp } from "./app.ts";
export * from "./chat/index.ts";
export { type Listener, type ListenOptions, listen } from "./listen.ts";
