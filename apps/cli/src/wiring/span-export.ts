import { readFileSync } from "node:fs";
import type { SecureContextOptions } from "node:tls";
import { DiagLogLevel, diag, ROOT_CONTEXT, SpanKind, SpanStatusCode, type Tracer, trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { messageOf, type Trace, type TraceListener } from "@skillway/core";
import type { Project } from "../project/project.ts";
import type { Lifetime } from "./lifetime.ts";

const EXPORTERS = { "http/protobuf": ProtobufExporter, "http/json": JsonExporter };

export function exportSpans(
  protocol: keyof typeof EXPORTERS,
  { env, network, logger }: Project,
  lifetime: Lifetime,
): TraceListener {
  const warn = (cause: unknown) => logger.warn({ cause: messageOf(cause) }, "OpenTelemetry reports a problem");
  diag.setLogger({ error: warn, warn, info: warn, debug: warn, verbose: warn }, DiagLogLevel.WARN);

  const httpAgentOptions = (scheme: string) => network.createAgent(scheme, collectorCertificates(env));
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "skillway" }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(new EXPORTERS[protocol](network.isDirect ? {} : { httpAgentOptions }))],
  });
  lifetime.defer(() => provider.shutdown().catch(warn));
  const tracer = provider.getTracer("skillway");
  return (finished) => {
    if (finished.outcome !== "undelivered") record(tracer, finished);
  };
}

/** The SDK reads these variables only for an agent of its own. */
function collectorCertificates(env: Project["env"]): SecureContextOptions | undefined {
  const [ca, cert, key] = ["CERTIFICATE", "CLIENT_CERTIFICATE", "CLIENT_KEY"].map((name) => {
    const file = env[`OTEL_EXPORTER_OTLP_TRACES_${name}`] || env[`OTEL_EXPORTER_OTLP_${name}`];
    return file ? readFileSync(file) : undefined;
  });
  return ca || cert ? { ca, cert, key } : undefined;
}

/** Spans are made afterwards from the trace's own times, so the way of a message needs no tracing code. */
function record(tracer: Tracer, finished: Trace): void {
  const { id, at, session, platform, skill, version, outcome, decider, decision, tokens, timings, calls } = finished;
  const [arrived, decided] = [at - timings.wait, at + timings.decide];
  const ended = decided + timings.execute;
  const code = (finished.error ?? calls.findLast(({ error }) => error)?.error)?.code;

  const root = tracer.startSpan(`${session ? "turn" : "execute"} ${skill ?? decision}`, {
    kind: SpanKind.SERVER,
    startTime: new Date(arrived),
    attributes: prefixed({ trace_id: id, platform, skill, version, outcome, decider, decision, tokens }),
  });
  if (outcome === "failed") root.setAttribute("error.type", code ?? "_OTHER");
  // A business error is the skill working as meant.
  if (outcome === "failed" && calls.at(-1)?.result !== "refusal") root.setStatus({ code: SpanStatusCode.ERROR });

  const within = trace.setSpan(ROOT_CONTEXT, root);
  const phase = (name: string, from: number, to: number) =>
    tracer.startSpan(name, { startTime: new Date(from) }, within).end(new Date(to));
  if (session) {
    phase("wait", arrived, at);
    phase("decide", at, decided);
    phase("execute", decided, ended);
  }
  for (const { skill, version, result, error, attempts, cold, durationMs } of calls) {
    const facts = { skill, version, result, error_code: error?.code, attempts, cold, duration_ms: durationMs };
    root.addEvent("call", prefixed(facts), new Date(ended));
  }
  root.end(new Date(ended));
}

function prefixed(facts: Record<string, string | number | boolean | undefined>) {
  return Object.fromEntries(
    Object.entries(facts).flatMap(([name, value]) => (value === undefined ? [] : [[`skillway.${name}`, value]])),
  );
}
