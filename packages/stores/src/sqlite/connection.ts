import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { SECOND, SkillwayError } from "@skillway/core";
import Database from "libsql";
import { cannotOpen, explain, hasCode } from "./failures.ts";

/** libsql aborts the process on other types, such as a boolean. */
type Value = string | number | Buffer | null;

const IN_MEMORY = ":memory:";
const LOCK_WAIT = 5 * SECOND;

/** One connection, with its prepared statements. SQLite's failures leave it as `SkillwayError`s. */
export class Connection {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement<[Value[]]>>();

  constructor(readonly path: string) {
    try {
      // An absolute path can't be taken for a URL, which libsql would connect to.
      this.#database = new Database(path === IN_MEMORY ? path : createPrivateFile(resolve(path)));
    } catch (error) {
      throw cannotOpen(path, error);
    }
    this.exec(`PRAGMA busy_timeout = ${LOCK_WAIT}`);
  }

  exec(sql: string): void {
    this.#guarded(() => this.#database.exec(sql));
  }

  /** Gives the number of rows changed. Call it within `write`. */
  run(sql: string, ...values: Value[]): number {
    return this.#guarded(() => this.#prepared(sql).run(values).changes);
  }

  row<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#guarded(() => this.#prepared(sql).get(values) as Row | undefined);
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#guarded(() => this.#prepared(sql).all(values) as Row[]);
  }

  /** The first result of a query that selects a column `json`, parsed. */
  value<T>(sql: string, ...values: Value[]): T | undefined {
    const row = this.row<{ json: string }>(sql, ...values);
    return row && JSON.parse(row.json);
  }

  /** Every result of a query that selects a column `json`, parsed. */
  values<T>(sql: string, ...values: Value[]): T[] {
    return this.rows<{ json: string }>(sql, ...values).map((row) => JSON.parse(row.json));
  }

  /** Runs several queries against one moment's data. */
  read<T>(work: () => T): T {
    return this.#transaction("BEGIN", work);
  }

  /** Takes the write lock first, so that what `work` reads stays true until it commits. */
  write<T>(work: () => T): T {
    return this.#transaction("BEGIN IMMEDIATE", work);
  }

  close(): void {
    this.#statements.clear();
    if (this.#database.open) this.#database.close();
  }

  #transaction<T>(begin: string, work: () => T): T {
    this.exec(begin);
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } catch (error) {
      // After some failures, such as a full disk, SQLite has rolled back already.
      if (this.#database.inTransaction) this.exec("ROLLBACK");
      throw error;
    }
  }

  #prepared(sql: string): Database.Statement<[Value[]]> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guarded<T>(work: () => T): T {
    if (!this.#database.open) throw new SkillwayError("UNAVAILABLE", `The store at ${this.path} is closed.`);
    try {
      return work();
    } catch (error) {
      // libsql doesn't reset a statement that failed, and would run it again with its old values.
      this.#statements.clear();
      throw explain(this.path, error);
    }
  }
}

/** The store holds secrets. SQLite gives its journal files the same mode as this one. */
function createPrivateFile(path: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  }
  return path;
}
