import type { Trace } from "@skillway/server";
import { ListPlus } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { count, counted, duration, money, platformName } from "../format.ts";
import { links } from "../links.ts";
import { Badge } from "../parts/badge.tsx";
import { Callout } from "../parts/callout.tsx";
import { Facts, Inline, JsonBlock, Time } from "../parts/layout.tsx";
import { Transition } from "../release/effects.tsx";
import { STEP_STATES } from "../runs/status.tsx";
import { Consultations } from "./consultations.tsx";
import { canBeGolden } from "./golden-case.ts";
import { GoldenCaseForm } from "./golden-case-form.tsx";
import { Outcome } from "./outcome.tsx";
import { ReplyText } from "./said.tsx";
import styles from "./trace-detail.module.css";

const DECIDERS: Record<Trace["decider"], string> = {
  local: "The local decider",
  llm: "The LLM",
  direct: "No router was needed. Skillway",
};

const DECISIONS = new Map([
  ["start", "took it for a new request"],
  ["set", "took it for values of the pending request"],
  ["confirm", "took it for a confirmation"],
  ["cancel", "took it for a cancellation"],
  ["clarify", "found several skills alike, and asked which"],
  ["choose", "took it for the skill that was meant"],
  ["decline", "found no skill that fits"],
  ["show", "took it for a question about an earlier result"],
  ["send", "couldn't deliver a reply"],
  ["help", "listed the caller's skills"],
  ["execute", "was asked for this skill by name"],
]);

const RESULTS = { ok: "good", refusal: "warning", fault: "danger" } as const;

export function TraceDetail({ trace }: { trace: Trace }) {
  const {
    text,
    at,
    caller,
    person,
    session,
    platform,
    pinsOf,
    unused,
    fragments,
    params,
    repairs,
    calls,
    error,
    timings,
    tokens,
  } = trace;
  const cost = [...(trace.llm ?? []), ...calls].reduce((sum, each) => sum + (each.cost ?? 0), 0);
  return (
    <div className={styles.trace}>
      {text && <blockquote dir="auto">{text}</blockquote>}
      <ReplyText reply={trace.reply} />
      <Facts
        facts={[
          ["Outcome", <Outcome key="outcome" outcome={trace.outcome} />],
          ["When", <Time key="time" at={at} exact />],
          ["Platform", platformName(platform) + (pinsOf ? `, as ${platformName(pinsOf)}` : "")],
          [
            "Caller",
            <Link key="caller" href={links.traces({ caller })}>
              {caller}
            </Link>,
          ],
          ["Person", [person?.name, person?.email].filter(Boolean).join(", ") || "–"],
        ]}
      />
      {session && (
        <p>
          <Link href={links.traces({ session })}>Show the whole conversation</Link>
        </p>
      )}
      {error && <Problem {...error} />}

      <h3>{trace.skill ? "Why this skill" : "What was decided"}</h3>
      <Why {...trace} />
      {trace.barred && <p>It was for {trace.barred}, which the caller may not use.</p>}
      {unused && <p>Left out: {unused.map((part) => `“${part}”`).join(", ")}</p>}
      {fragments > 1 && <small>{fragments} fragments were merged into this message.</small>}
      {canBeGolden(trace) && <Golden key={trace.id} trace={trace} />}

      {repairs.length > 0 && <h3>What was repaired</h3>}
      {repairs.map(({ param, from, to }) => (
        <Inline key={`${param} ${JSON.stringify(from)}`}>
          <code>{param}</code>
          <Transition before={JSON.stringify(from)} after={JSON.stringify(to)} />
        </Inline>
      ))}

      <h3>What ran</h3>
      {calls.length === 0 && <p>Nothing.{hasAny(params) && " The parameters so far:"}</p>}
      {calls.length === 0 && hasAny(params) && <JsonBlock value={params} />}
      {calls.map((call, index) => (
        <Call key={index} {...call} />
      ))}

      {trace.llm && <h3>What the model was shown</h3>}
      {trace.llm && <Consultations llm={trace.llm} />}

      <h3>Time and cost</h3>
      <Facts
        facts={[
          ["Waiting", duration(timings.wait)],
          ["Deciding", duration(timings.decide)],
          ["Executing", duration(timings.execute)],
          ["Tokens", count(calls.reduce((sum, call) => sum + (call.tokens ?? 0), tokens))],
          ["Cost", cost > 0 ? money(cost) : "–"],
        ]}
      />
    </div>
  );
}

function Golden({ trace }: { trace: Trace }) {
  const [open, setOpen] = useState(false);
  if (open) return <GoldenCaseForm trace={trace} />;
  return (
    <p>
      <Button onClick={() => setOpen(true)}>
        <ListPlus /> Make a golden case
      </Button>
    </p>
  );
}

const hasAny = (params: object = {}) => Object.keys(params).length > 0;

function Why({ decider, decision, skill, version, candidates }: Trace) {
  return (
    <>
      <p>
        {DECIDERS[decider]} {DECISIONS.get(decision) ?? `took it for "${decision}"`}
        {skill && (
          <>
            : <Link href={links.skill({ name: skill })}>{skill}</Link> {version}
          </>
        )}
        .
      </p>
      {candidates.length > 0 && (
        <ol className={styles.candidates} aria-label="Candidates, with their scores">
          {candidates.map(({ skill: name, score }) => (
            <li key={name} data-chosen={name === skill}>
              <span>{name}</span>
              <span style={{ backgroundSize: `${Math.max(0, score) * 100}% 100%` }} />
              {score.toFixed(2)}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Call({
  skill,
  version,
  result,
  params,
  error,
  attempts,
  cold,
  durationMs,
  steps = [],
}: Trace["calls"][number]) {
  const notes = [duration(durationMs), cold && "cold start", attempts > 1 && counted(attempts, "attempt")];
  return (
    <>
      <Inline>
        <Badge tone={RESULTS[result]}>{result}</Badge>
        <strong>{skill}</strong> {version}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </Inline>
      {hasAny(params) && <JsonBlock value={params} />}
      {steps.map(({ id, skill, status }) => (
        <Inline key={id}>
          <Badge tone={STEP_STATES[status][1]}>{STEP_STATES[status][0]}</Badge> Step {id} <small>{skill}</small>
        </Inline>
      ))}
      {error && <Problem {...error} />}
    </>
  );
}

function Problem({ code, message }: { code: string; message: string }) {
  return (
    <Callout tone="warning">
      <code>{code}</code> {message}
    </Callout>
  );
}
