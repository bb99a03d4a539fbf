import type { TraceListener } from "@skillway/core";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";

/** Exports spans if any `OTEL_*` variable is set. The SDK loads only then. */
export async function openTracing(project: Project, lifetime: Lifetime): Promise<TraceListener | undefined> {
  const { env, logger } = project;
  const set = Object.entries(env).flatMap(([name, value]) =>
    name.startsWith("OTEL_") && value?.trim() ? [[name, value.trim()] as const] : [],
  );
  const otel = Object.fromEntries(set);
  const exporter = otel.OTEL_TRACES_EXPORTER ?? "otlp";
  if (set.length === 0 || exporter === "none" || otel.OTEL_SDK_DISABLED?.toLowerCase() === "true") return undefined;

  const protocol = otel.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? otel.OTEL_EXPORTER_OTLP_PROTOCOL ?? "http/protobuf";
  // A cluster may set these for every program in it, so they don't keep the server from starting.
  if (exporter !== "otlp" || (protocol !== "http/protobuf" && protocol !== "http/json")) {
    logger.warn({ exporter, protocol }, "No spans are sent: only otlp over http/protobuf or http/json is supported");
    return undefined;
  }

  const { exportSpans } = await import("./span-export.ts");
  return withVariables(otel, () => exportSpans(protocol, project, lifetime));
}

/** The SDK reads its settings from the process, which lacks those of `.env` and may be an embedding program's. */
function withVariables<T>(variables: Record<string, string>, make: () => T): T {
  const own = process.env;
  process.env = { ...own, ...variables };
  try {
    return make();
  } finally {
    process.env = own;
  }
}
