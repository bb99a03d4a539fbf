"use client";

import type { MatrixResponse, Row } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, PackageOpen, SearchX } from "lucide-react";
import { parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { queries } from "../data/queries.ts";
import { count } from "../format.ts";
import { useRight } from "../frame/rights.ts";
import { Controls, SearchBox, Segments } from "../parts/fields.tsx";
import { Inline, PageHeader } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { ChangeDialog, type Editing } from "../release/change-dialog.tsx";
import { isNews } from "../release/withdrawal.tsx";
import styles from "./matrix.module.css";
import { Legend, Matrix } from "./matrix.tsx";
import { News } from "./news.tsx";

const PER_PAGE = 50;

const cellsOf = (skill: Row) => Object.values(skill.platforms);

const VIEWS = {
  all: { label: "All", shows: (skill: Row) => !skill.retired },
  attention: {
    label: "Needs attention",
    shows: (skill: Row) =>
      !skill.retired &&
      (skill.automaticRollbacks.some(isNews) ||
        cellsOf(skill).some(({ health, disabled }) => disabled || (health && health.state !== "healthy"))),
  },
  trial: { label: "On trial", shows: (skill: Row) => cellsOf(skill).some(({ canary, shadow }) => canary ?? shadow) },
  retired: { label: "Retired", shows: (skill: Row) => skill.retired },
};
const VIEW_NAMES = ["all", "attention", "trial", "retired"] as const;

const ADDRESS = {
  q: parseAsString.withDefault(""),
  view: parseAsStringLiteral(VIEW_NAMES).withDefault("all"),
  page: parseAsInteger.withDefault(1),
};

export function MatrixPage() {
  const [editing, setEditing] = useState<Editing>();
  const mayRelease = useRight("release");
  return (
    <>
      <PageHeader
        title="Skills"
        lead={`The version that each platform serves.${mayRelease ? " Select a cell to change it." : ""}`}
      />
      <Loaded query={useQuery(queries.matrix())}>
        {(matrix) =>
          matrix.skills.length > 0 ? (
            <Skills {...matrix} onEdit={setEditing} />
          ) : (
            <Empty icon={PackageOpen} title="No skills are published yet">
              Make one with <code>skillway new NAME</code>, then run <code>skillway publish</code>.
            </Empty>
          )
        }
      </Loaded>
      {editing && <ChangeDialog {...editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

function Skills({ platforms, skills, onEdit }: MatrixResponse & { onEdit(editing: Editing): void }) {
  const [{ q, view, page: wanted }, set] = useQueryStates(ADDRESS);
  const words = q.toLowerCase().split(/\s+/);
  const found = skills.filter(({ name, title, description }) => {
    const text = `${name} ${title} ${description}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const shown = found.filter(VIEWS[view].shows);
  const pages = Math.ceil(shown.length / PER_PAGE);
  const page = Math.max(1, Math.min(wanted, pages));
  const [from, to] = [(page - 1) * PER_PAGE, Math.min(page * PER_PAGE, shown.length)];

  return (
    <>
      <News skills={skills} />
      <Controls>
        <SearchBox label="Search skills" value={q} onChange={(q) => set({ q, page: 1 })} />
        <Segments
          label="Show"
          value={view}
          options={VIEW_NAMES.map((name) => [
            name,
            `${VIEWS[name].label} · ${count(found.filter(VIEWS[name].shows).length)}`,
          ])}
          onChange={(view) => set({ view, page: 1 })}
        />
      </Controls>
      {shown.length === 0 ? (
        <Empty icon={SearchX} title="No skills to show">
          {q ? "None here matches your search." : "There are none of this kind right now."}
        </Empty>
      ) : (
        <>
          <Matrix platforms={platforms} skills={shown.slice(from, to)} onEdit={onEdit} />
          <div className={styles.footer}>
            <Legend />
            {pages > 1 && (
              <Inline>
                {count(from + 1)}–{count(to)} of {count(shown.length)}
                <Button round aria-label="Previous page" disabled={page === 1} onClick={() => turnTo(page - 1)}>
                  <ChevronLeft />
                </Button>
                <Button round aria-label="Next page" disabled={page === pages} onClick={() => turnTo(page + 1)}>
                  <ChevronRight />
                </Button>
              </Inline>
            )}
          </div>
        </>
      )}
    </>
  );

  function turnTo(page: number) {
    void set({ page }, { history: "push", scroll: true });
  }
}
