import { type Clock, MINUTE } from "@skillway/core";
import type { Connection, Surroundings } from "./connection.ts";
import type { ServerAddress } from "./server-address.ts";

const IDLE = 10 * MINUTE;

interface Entry {
  connection: Connection;
  users: number;
  cancelClosing(): void;
}

/** One connection to each server, opened by its first call and closed when idle. */
export class Connections {
  readonly #open = new Map<string, Entry>();
  /** Also those that take no more calls, but still have some. */
  readonly #all = new Set<Entry>();
  #closed = false;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly clock: Clock,
  ) {}

  /** `work` calls `retire` if the connection shouldn't be used again. It may still be opening. */
  async use<T>(address: ServerAddress, work: (connection: Connection, retire: () => void) => Promise<T>): Promise<T> {
    const { Connection } = await import("./connection.ts");
    if (this.#closed) throw new Error("The server is stopping.");
    const key = JSON.stringify(address);
    const retire = () => {
      if (this.#open.get(key) === entry) this.#open.delete(key);
    };
    const entry: Entry = this.#open.get(key) ?? {
      connection: new Connection(address, this.surroundings, retire),
      users: 0,
      cancelClosing() {},
    };
    this.#open.set(key, entry);
    this.#all.add(entry);
    entry.users++;
    entry.cancelClosing();
    try {
      return await work(entry.connection, retire);
    } finally {
      if (--entry.users === 0 && !this.#closed) {
        entry.cancelClosing = this.clock.after(this.#open.get(key) === entry ? IDLE : 0, () => {
          retire();
          void this.#end(entry);
        });
      }
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#all].map((entry) => this.#end(entry)));
  }

  async #end(entry: Entry): Promise<void> {
    entry.cancelClosing();
    await entry.connection.close();
    this.#all.delete(entry);
  }
}
