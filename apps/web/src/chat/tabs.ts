/** Tells the browser's other tabs who is visiting now. Null says that someone has just left. */
export class Tabs {
  #channel: BroadcastChannel | undefined;

  /** Only those of one name hear each other, as the chat page and a widget may have different visitors. */
  constructor(private readonly name: "page" | "widget" | "host" | "console") {}

  tell(visitor: string | null): void {
    this.#open()?.postMessage(visitor);
  }

  /** Returns a function that stops listening. */
  listen(heard: (visitor: string | null) => void): () => void {
    const stop = new AbortController();
    this.#open()?.addEventListener("message", ({ data }) => heard(data), stop);
    return () => stop.abort();
  }

  #open(): BroadcastChannel | undefined {
    try {
      this.#channel ??= new BroadcastChannel(`skillway:${this.name}`);
    } catch {
      // A browser may deny it to a frame. That frame still asks who is there when its tab comes into sight.
    }
    return this.#channel;
  }
}
