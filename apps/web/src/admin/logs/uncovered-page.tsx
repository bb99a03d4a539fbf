"use client";

import type { RequestGroup } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { MessageCircleQuestion } from "lucide-react";
import { useQueryState } from "nuqs";
import { queries } from "../data/queries.ts";
import { Controls } from "../parts/fields.tsx";
import { PlatformSelect } from "../parts/filters.tsx";
import { PageHeader, Section } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { FORBIDDEN, LEFT_OUT, PICKED, UNCOVERED } from "./request-columns.tsx";

export function UncoveredPage() {
  const [platform, setPlatform] = useQueryState("platform", { defaultValue: "" });
  return (
    <>
      <PageHeader title="Uncovered requests" lead="What people asked for and didn't get, grouped by meaning." />
      <Controls>
        <PlatformSelect any="All platforms" value={platform} onChange={setPlatform} />
      </Controls>
      <Loaded query={useQuery(queries.uncovered({ platform, limit: 50 }))}>
        {({ requests, forbidden, leftOut, picked }) =>
          [requests, forbidden, leftOut, picked].some(({ length }) => length > 0) ? (
            <>
              <Groups
                title="No skill covers it"
                lead="A skill to write, an example to add to the nearest one, or a gap in the documents."
                columns={UNCOVERED}
                rows={requests}
              />
              <Groups
                title="Not allowed"
                lead="A skill covers it, but those who asked may not use it. They may need a role."
                columns={FORBIDDEN}
                rows={forbidden}
              />
              <Groups
                title="Left out"
                lead="The skill was found, but had no use for this part. It may need a parameter."
                columns={LEFT_OUT}
                rows={leftOut}
              />
              <Groups
                title="Picked when asked"
                lead="The bot had to ask which skill was meant. With these among its examples, it won't have to."
                columns={PICKED}
                rows={picked}
              />
            </>
          ) : (
            <Empty icon={MessageCircleQuestion} title="Nothing is uncovered">
              Requests that were declined collect here, unless traces are set to keep no text.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}

function Groups<T extends RequestGroup>(props: { title: string; lead: string; columns: Column<T>[]; rows: T[] }) {
  const { title, lead, columns, rows } = props;
  if (rows.length === 0) return null;
  return (
    <Section title={title} lead={lead}>
      <Table label={title} columns={columns} rows={rows} keyOf={({ trace, text }) => `${trace} ${text}`} />
    </Section>
  );
}
