import { randomUUID } from "node:crypto";
import type { Clock, DataItem } from "@skillway/core";
import { recordInUse, registryInUse } from "../refusals.ts";
import type { Connection } from "./connection.ts";
import { readRecord, writeRecord } from "./records.ts";
import { insertAudit, insertBundle, insertVersion, registryRevision, replaceRelease } from "./registry.ts";

/** Gathers the items in a temporary table, which takes no lock on the store, and then adds them in one transaction. */
export async function restore(db: Connection, clock: Clock, items: AsyncIterable<DataItem>): Promise<void> {
  const staged = `temp.staged_${randomUUID().replaceAll("-", "")}`;
  db.exec(`PRAGMA temp_store = FILE; CREATE TABLE ${staged} (json TEXT NOT NULL)`);
  try {
    let count = 0;
    for await (const item of items) count += db.run(`INSERT INTO ${staged} VALUES (?)`, JSON.stringify(item));
    db.write(() => {
      const inUse = registryRevision(db) > 0;
      for (let row = 1; row <= count; row++) {
        for (const item of db.values<DataItem>(`SELECT json FROM ${staged} WHERE rowid = ?`, row)) {
          if (inUse && item.kind !== "record") throw registryInUse();
          add(db, clock, item);
        }
      }
    });
  } finally {
    db.exec(`DROP TABLE ${staged}`);
  }
}

function add(db: Connection, clock: Clock, item: DataItem): void {
  if (item.kind === "bundle") insertBundle(db, item.hash, item.bundle);
  else if (item.kind === "version") insertVersion(db, item.version);
  else if (item.kind === "release") replaceRelease(db, item.release);
  else if (item.kind === "audit") insertAudit(db, item.entry);
  else {
    const stored = readRecord(db, clock, item.key);
    if (stored !== undefined && JSON.stringify(stored) !== JSON.stringify(item.value)) throw recordInUse(item.key);
    writeRecord(db, item.key, item.value, null);
  }
}
