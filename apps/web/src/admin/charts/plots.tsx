import type { Figures, StatisticsResponse } from "@skillway/server";
import { count, duration, money } from "../format.ts";
import { Columns, Section } from "../parts/layout.tsx";
import { Plot, type Series } from "./plot.tsx";

const [GOOD, BAD, AMBER, BLUE, VIOLET, GREY] = [
  "var(--color-accent)",
  "var(--color-danger)",
  "var(--color-amber)",
  "var(--color-blue)",
  "var(--color-trial)",
  "var(--color-muted)",
] as const;

/** As many lines as can be told apart. */
const GROUP_COLOURS = [GOOD, VIOLET, AMBER, BLUE, BAD];
const CODE_COLOURS = [BAD, AMBER, VIOLET, BLUE];

type Measure = (figures: Figures) => number | null;
type Format = (value: number) => string;

function plotsOf({ series, total, step }: StatisticsResponse) {
  const times = series.map(({ at }) => at);
  return (title: string, kind: "bars" | "lines", parts: [string, string, Measure][], format: Format = count) => {
    const lines = parts.map(([label, colour, of]) => seriesOf(label, colour, { series, total }, of, format));
    return <Plot {...{ title, kind, times, step, format }} series={lines} />;
  };
}

function seriesOf(
  label: string,
  colour: string,
  chart: { series: Figures[]; total: Figures },
  of: Measure,
  format: Format,
): Series {
  const total = of(chart.total);
  return { label, colour, values: chart.series.map(of), total: total === null ? "–" : format(total) };
}

/** The commonest codes by name, and the rest together. */
function byCode(total: Figures, kind: "faultsByCode" | "refusalsByCode"): [string, string, Measure][] {
  const codes = Object.entries(total[kind])
    .sort(([, a], [, b]) => b - a)
    .map(([code]) => code);
  const sum = (some: string[]) => (figures: Figures) =>
    Object.entries(figures[kind]).reduce((all, [code, n]) => all + (some.includes(code) ? n : 0), 0);
  const rest = codes.slice(CODE_COLOURS.length);
  const named = CODE_COLOURS.flatMap((colour, index): [string, string, Measure][] => {
    const code = codes[index];
    return code === undefined ? [] : [[code, colour, sum([code])]];
  });
  return rest.length > 0 ? [...named, ["Other", GREY, sum(rest)]] : named;
}

export function Plots(report: StatisticsResponse) {
  const plot = plotsOf(report);
  return (
    <>
      <Section title="Effect">
        <Columns>
          {plot("Outcomes", "bars", [
            ["Completed", GOOD, (each) => each.completed],
            ["Failed", BAD, (each) => each.failed],
            ["Declined", AMBER, (each) => each.declined],
            ["Refused", VIOLET, (each) => each.refused],
            ["Cancelled", BLUE, (each) => each.cancelled],
            ["Unfinished", GREY, (each) => each.unfinished],
          ])}
          {plot("Business errors by code", "bars", byCode(report.total, "refusalsByCode"))}
          {plot("Understanding", "lines", [
            ["Checked first", BLUE, (each) => each.checked],
            ["Part left out", AMBER, (each) => each.leftOut],
          ])}
          {plot("Feedback", "bars", [
            ["Thumbs up", GOOD, (each) => each.thumbsUp],
            ["Thumbs down", BAD, (each) => each.thumbsDown],
          ])}
        </Columns>
      </Section>
      <Section title="Stability">
        <Columns>
          {plot("Faults by code", "bars", byCode(report.total, "faultsByCode"))}
          {plot(
            "Latency",
            "lines",
            [
              ["p50", BLUE, (each) => each.p50],
              ["p95", AMBER, (each) => each.p95],
            ],
            duration,
          )}
        </Columns>
      </Section>
      <Section title="Cost">
        <Columns>
          {plot("LLM calls", "bars", [["Calls", BLUE, (each) => each.llmCalls]])}
          {plot("Tokens", "bars", [["Tokens", VIOLET, (each) => each.tokens]])}
          {report.total.cost > 0 && plot("Spending", "bars", [["Cost", AMBER, (each) => each.cost]], money)}
        </Columns>
      </Section>
    </>
  );
}

const percent: Format = (value) => `${value.toLocaleString("en", { maximumFractionDigits: 1 })}%`;

const COMPARED: [title: string, Measure, Format][] = [
  ["Completed", (each) => each.completed, count],
  ["Fault rate", ({ faults, calls }) => (calls > 0 ? (100 * faults) / calls : null), percent],
  ["p95 latency", (each) => each.p95, duration],
  ["Tokens", (each) => each.tokens, count],
];

/** The busiest groups against each other. */
export function Comparison({ groups, series, step, nameOf }: StatisticsResponse & { nameOf(key: string): string }) {
  const times = series.map(({ at }) => at);
  return (
    <Columns>
      {COMPARED.map(([title, of, format]) => {
        const lines = GROUP_COLOURS.flatMap((colour, index) => {
          const group = groups[index];
          return group ? seriesOf(nameOf(group.key), colour, group, of, format) : [];
        });
        return <Plot key={title} kind="lines" {...{ title, times, step, format }} series={lines} />;
      })}
    </Columns>
  );
}
