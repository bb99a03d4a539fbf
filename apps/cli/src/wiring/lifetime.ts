/** Closes what was opened, last first. It stands in for `AsyncDisposableStack`, which Node 20 lacks. */
export class Lifetime {
  readonly #closers: (() => unknown)[] = [];
  #ended = false;

  /** What was still opening when something beside it failed is closed at once. */
  defer(close: () => unknown): void {
    if (this.#ended) void close();
    else this.#closers.push(close);
  }

  async end(): Promise<void> {
    this.#ended = true;
    const close = this.#closers.pop();
    if (!close) return;
    try {
      await close();
    } finally {
      await this.end();
    }
  }
}

export async function during<T>(use: (lifetime: Lifetime) => Promise<T>): Promise<T> {
  const lifetime = new Lifetime();
  try {
    return await use(lifetime);
  } finally {
    await lifetime.end();
  }
}
