import type { Trace } from "@skillway/server";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, Copy, Download } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { queries } from "../data/queries.ts";
import { counted } from "../format.ts";
import { Callout } from "../parts/callout.tsx";
import { Controls, Field, Select, TextField } from "../parts/fields.tsx";
import { Inline } from "../parts/layout.tsx";
import { canBeGolden, type Expectation, goldenCase, turnsNeeded } from "./golden-case.ts";
import styles from "./trace-detail.module.css";

const MOST_TURNS = 20;

const KINDS = [
  ["calls", "Called a skill"],
  ["asks", "Asked for parameters"],
  ["declines", "Declined"],
] as const;

export function GoldenCaseForm({ trace }: { trace: Trace }) {
  const likeliest = trace.skill ?? trace.candidates.find(({ score }) => score > 0)?.skill;
  const [kind, setKind] = useState<Expectation["kind"]>(
    !likeliest ? "declines" : trace.outcome === "asked" ? "asks" : "calls",
  );
  const [skill, setSkill] = useState(likeliest ?? "");
  const ref = useRef<HTMLElement>(null);
  useEffect(() => ref.current?.querySelector("select")?.focus(), []);

  const names = useQuery(queries.catalogue()).data?.skills.map(({ name }) => name);
  const isKnown = names?.includes(skill);
  const { data, error } = useQuery({ ...queries.skill(skill), enabled: isKnown === true });
  const served = data?.platforms[trace.pinsOf ?? trace.platform]?.version;
  const input = (data?.versions.find(({ version }) => version === served) ?? data?.versions[0])?.input;
  const expectation = kind === "declines" ? { kind } : input && { kind, skill, input };

  const { session, id } = trace;
  const history = useQuery({ ...queries.tracesBefore({ session, before: id, limit: MOST_TURNS }), enabled: !!session });
  const earlier = history.data?.traces.filter(({ fragments }) => fragments > 0) ?? [];
  const [chosen, choose] = useState<string>();
  const taken = earlier.slice(0, chosen === undefined ? turnsNeeded(trace, earlier) : Number(chosen)).toReversed();
  const lost = taken.filter((each) => !canBeGolden(each)).length;
  const draft = expectation && !history.isLoading && goldenCase(trace, expectation, taken);

  return (
    <section ref={ref} className={styles.golden} aria-label="Golden case">
      <Controls>
        <Select<Expectation["kind"]> label="It should have" value={kind} options={KINDS} onChange={setKind} />
        {kind !== "declines" && (
          <TextField label="Right skill" value={skill} suggestions={names ?? []} onChange={setSkill} />
        )}
        {earlier.length > 0 && (
          <Select<string>
            label="Earlier turns"
            value={String(taken.length)}
            options={[trace, ...earlier].map((_, length) => [String(length), String(length)] as const)}
            onChange={choose}
          />
        )}
      </Controls>
      {lost > 0 && (
        <Callout tone="warning">
          The case lacks {counted(lost, "earlier turn")} whose text is masked or wasn't typed. Write it in yourself.
        </Callout>
      )}
      {history.error && <Callout tone="danger">{history.error.message}</Callout>}
      {draft && <Draft key={draft} draft={draft} owner={kind === "declines" ? "any skill" : skill} />}
      {!draft && isKnown === false && <small>Give the full name of a published skill.</small>}
      {!draft && error && <Callout tone="danger">{error.message}</Callout>}
    </section>
  );
}

function Draft({ draft, owner }: { draft: string; owner: string }) {
  const [yaml, setYaml] = useState(draft);
  const whole = `${yaml.trimEnd()}\n`;
  const copy = useMutation({ mutationFn: (text: string) => navigator.clipboard.writeText(text) });
  const copied = copy.isSuccess && copy.variables === whole;

  function download() {
    const href = `data:application/yaml;charset=utf-8,${encodeURIComponent(whole)}`;
    Object.assign(document.createElement("a"), { href, download: "evals.yaml" }).click();
  }

  return (
    <>
      <Field label="Case" hint={`Correct any value, then add it to the evals.yaml of ${owner}.`}>
        {(control) => (
          <textarea
            {...control}
            rows={Math.min(whole.split("\n").length, 14)}
            spellCheck={false}
            wrap="off"
            value={yaml}
            onChange={({ target }) => setYaml(target.value)}
          />
        )}
      </Field>
      <Inline>
        <Button look="primary" onClick={() => copy.mutate(whole)}>
          {copied ? <Check /> : <Copy />} {copied ? "Copied" : "Copy"}
        </Button>
        <Button onClick={download}>
          <Download /> Download
        </Button>
      </Inline>
      {copy.isError && (
        <Callout tone="danger">The browser keeps its clipboard from this page. Select the text instead.</Callout>
      )}
    </>
  );
}
