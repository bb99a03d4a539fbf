import type { ReactNode } from "react";
import styles from "./table.module.css";

export interface Column<Row> {
  heading: string;
  cell(row: Row): ReactNode;
  /** `main` takes the room that is left, and leads the row on a phone. */
  kind?: "main" | "number" | "quiet";
  /** Its values say nothing alone, so on a phone they follow the heading, as numbers do. */
  labelled?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  keyOf(row: Row): string;
}

/** On a phone, a table with a `main` column turns each row into a small card. */
export function Table<Row>({ label, columns, rows, keyOf }: TableProps<Row>) {
  return (
    <Scroller label={label}>
      <table className={styles.table} aria-label={label} data-stacks={columns.some(({ kind }) => kind === "main")}>
        <thead>
          <tr>
            {columns.map(({ heading, kind }) => (
              <th key={heading} scope="col" data-kind={kind}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ heading, kind, cell, labelled = kind === "number" }) => (
                <td key={heading} data-kind={kind} data-heading={labelled ? heading : undefined}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function Scroller({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table has to be scrollable by keyboard
    <figure className={styles.scroller} tabIndex={0} aria-label={label}>
      {children}
    </figure>
  );
}
