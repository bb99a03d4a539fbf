/** How long one piece of work may keep the event loop before others get a turn, in ms. */
const SLICE = 10;

/** Lets whatever else is due run first, such as an acknowledgement. */
export function breathe(): Promise<void> {
  return new Promise(setImmediate);
}

/** Work in steps. A step that yields further work gets its result, or its error. */
type Work = Iterator<unknown, unknown, unknown>;

function isWork(value: unknown): value is Work {
  return typeof value === "object" && value !== null && "next" in value && typeof value.next === "function";
}

/** Runs work to its end in short slices. Throws once those add up to `limitMs`. */
export async function inSlices(work: Work, limitMs = Number.POSITIVE_INFINITY): Promise<unknown> {
  const stack = [work];
  let last: { value: unknown } | { error: unknown } = { value: undefined };
  let [spent, since] = [0, performance.now()];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    try {
      const step: IteratorResult<unknown> | undefined =
        "error" in last ? top.throw?.(last.error) : top.next(last.value);
      if (step?.done) stack.pop();
      if (isWork(step?.value)) stack.push(step.value);
      last = { value: step?.value };
    } catch (error) {
      stack.pop();
      last = { error };
    }
    const held = performance.now() - since;
    if (held < SLICE) continue;
    spent += held;
    if (spent > limitMs) throw new RangeError(`The work took more than ${limitMs} ms.`);
    await breathe();
    since = performance.now();
  }
  if ("error" in last) throw last.error;
  return last.value;
}

export async function mapInSlices<T, R>(items: readonly T[], each: (item: T) => R): Promise<R[]> {
  const mapped: R[] = [];
  function* steps(): Generator<void> {
    for (const item of items) {
      mapped.push(each(item));
      yield;
    }
  }
  await inSlices(steps());
  return mapped;
}

/**
 * Lets work begin a little at a time, first come first served. An acknowledgement takes a few rounds of the event
 * loop, so it is quick for as long as each round is short, however much work is waiting.
 */
export class Turnstile {
  readonly #waiting: (() => void)[] = [];
  #passed = 0;

  /** Lets `passes` through in every so many `rounds`. */
  constructor(private readonly rate: { passes: number; rounds: number }) {}

  pass(): Promise<void> | undefined {
    if (this.#passed >= this.rate.passes) return new Promise((resolve) => this.#waiting.push(resolve));
    this.#count();
    return undefined;
  }

  #count(): void {
    if (this.#passed++ === 0) this.#openAfter(this.rate.rounds);
  }

  #openAfter(rounds: number): void {
    setImmediate(() => {
      if (rounds > 1) return this.#openAfter(rounds - 1);
      this.#passed = 0;
      for (const go of this.#waiting.splice(0, this.rate.passes)) {
        this.#count();
        go();
      }
    });
  }
}
