export { accessRoutes } from "./access-routes.ts";
export { Admins } from "./admins.ts";
export { requireAdmin } from "./guards.ts";
export { playgroundRoutes } from "./playground-routes.ts";
