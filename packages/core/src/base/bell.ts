/** Wakes one loop that waits for something to change. */
export class Bell {
  #wake = () => {};

  readonly ring = (): void => this.#wake();

  /** Resolves at the next ring. Call it before reading, so that a change during the read isn't missed. */
  next(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }
}
