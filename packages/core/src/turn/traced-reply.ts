import { isSecret, MASK } from "../model/mask.ts";
import type { Trace } from "../model/trace.ts";
import { sourcesOf } from "../registry/dependencies.ts";
import type { Ending, TurnParts } from "./parts.ts";
import { TRACED_CHARACTERS } from "./trace.ts";

/**
 * The turn's trace with its reply. A template may reword a value, so a reply that is private, or that may hold
 * something sensitive, is masked whole (G9, G11).
 */
export function traceWithReply(parts: TurnParts, { trace, answer, session }: Ending): Trace | undefined {
  if (!trace || !answer) return trace;
  // A turn that broke down must be able to say so while the registry is away.
  const catalogue = parts.registry.latest;
  if (!catalogue) return { ...trace, reply: MASK };
  const called = [trace, ...trace.calls].flatMap(({ skill }) => skill ?? []);
  const known = sourcesOf(catalogue, [...called, ...session.results.map(({ skill }) => skill)]);
  // Markdown escapes some of a value's characters.
  const plain = (text: string) => text.replaceAll("\\", "");
  const secrets = known.flatMap((skill) => parts.calls.variablesOf(skill)).map(plain);
  const said = secrets.length > 0 ? plain(answer.markdown) : "";
  const isMasked =
    trace.reply === MASK ||
    answer.private ||
    answer.sensitive ||
    sourcesOf(catalogue, called).some(isSecret) ||
    secrets.some((secret) => said.includes(secret));
  const start = answer.markdown.slice(0, TRACED_CHARACTERS);
  return { ...trace, reply: isMasked ? MASK : start === answer.markdown ? start : `${start}…` };
}
