export { alertsTo } from "./alerts.ts";
export { Monitor, type TraceListener } from "./monitor.ts";
export { Reports } from "./reports.ts";
export { reportOnRouter } from "./router-counts.ts";
export type { RoutedMessage } from "./shadows.ts";
export { Uncovered } from "./uncovered.ts";
export * from "./views.ts";
