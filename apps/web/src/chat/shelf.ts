const PREFIX = "skillway:unsent:";

/** Where unsent messages wait, so that they outlast their tab. Each has a key of its own, so no tab undoes another's. */
export interface Shelf {
  /** Null takes it off. */
  put(id: string, value: string | null): void;
  /** Gives all the values, and again whenever another tab changes one, until the returned function is called. */
  watch(listener: (values: string[]) => void): () => void;
}

/** The widget's is in the host's page, since a browser may deny storage to the frame. */
export class LocalShelf implements Shelf {
  /** What storage refused, being full or denied. It lasts as long as the page. */
  readonly #unstored = new Map<string, string>();

  put(id: string, value: string | null): void {
    this.#unstored.delete(id);
    try {
      if (value === null) localStorage.removeItem(PREFIX + id);
      else localStorage.setItem(PREFIX + id, value);
    } catch {
      if (value !== null) this.#unstored.set(id, value);
    }
  }

  watch(listener: (values: string[]) => void): () => void {
    const tell = () => listener([...this.#all().values()]);
    const onStorage = ({ key }: StorageEvent) => (key?.startsWith(PREFIX) ? tell() : undefined);
    addEventListener("storage", onStorage);
    tell();
    return () => removeEventListener("storage", onStorage);
  }

  clear(): void {
    for (const id of this.#all().keys()) this.put(id, null);
  }

  #all(): Map<string, string> {
    try {
      const ours = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
      return new Map([...ours.map(([key, value]) => [key.slice(PREFIX.length), value] as const), ...this.#unstored]);
    } catch {
      return new Map(this.#unstored);
    }
  }
}
