import type { Attempt, Invocation, Json, Runtime, SkillServices } from "@skillway/core";
import type { Lineup, Version } from "./lineup.ts";

/** What the turn under way allows. */
export interface Script {
  /** Keeps one case's `ctx.state` from the next. */
  scope: string;
  /** That of the call that the router makes, as against the calls that skills make of each other. */
  requestId: string;
  /** The skills that the router should call. Undefined when the turn doesn't say. */
  expected: readonly string[] | undefined;
  /** Outputs by skill. */
  stubs: ReadonlyMap<string, Json>;
}

/** Stands between the engine and every real runtime, so that no way of reaching a write can run it. */
export class StubbingRuntime implements Runtime {
  readonly #versions: ReadonlyMap<string, Version>;
  #script: Script = { scope: "", requestId: "", expected: [], stubs: new Map() };
  #withheld: Withheld[] = [];

  constructor(
    private readonly real: readonly Runtime[],
    lineup: Lineup,
  ) {
    this.#versions = new Map(lineup.versions.map((each) => [each.hash, each]));
  }

  /** Starts a turn. The returned list grows with each call that is neither run nor stubbed. */
  follow(script: Script): readonly Withheld[] {
    this.#script = script;
    this.#withheld = [];
    return this.#withheld;
  }

  serves(name: string): boolean {
    return this.real.some((runtime) => runtime.serves(name));
  }

  async invoke(invocation: Invocation): Promise<Attempt> {
    const { skill, handler, requestId, services } = invocation;
    const { stubs, expected, scope } = this.#script;
    const stub = stubs.get(skill.name);
    if (stub !== undefined) return returned(handler === "run" ? stub : null);

    const runtime = this.real.find((each) => each.serves(skill.execution.runtime));
    const bundle = this.#versions.get(skill.hash)?.bundle;
    if (!runtime || !bundle) return handler === "run" ? this.#withhold(skill.name, "absent") : returned(null);
    if (skill.connections?.length) return handler === "run" ? this.#withhold(skill.name, "connection") : returned(null);
    if (handler === "run") {
      const writes = skill.effect !== "read";
      const unexpected = requestId === this.#script.requestId && expected && !expected.includes(skill.name);
      if (writes || unexpected) return this.#withhold(skill.name, writes ? "write" : "unexpected");
    }
    return runtime.invoke({ ...invocation, bundle, services: contained(services, scope) });
  }

  /** The real runtimes belong to whoever opened them. */
  async close(): Promise<void> {}

  #withhold(skill: string, why: Withheld["why"]): Attempt {
    this.#withheld.push({ skill, why });
    return { kind: "faulted", code: "NOT_STARTED", message: `${skill} isn't run in an evaluation.`, cold: false };
  }
}

export interface Withheld {
  skill: string;
  why: "write" | "connection" | "unexpected" | "absent";
}

function returned(value: Json): Attempt {
  return { kind: "returned", value, cold: false };
}

function contained(services: SkillServices, scope: string): SkillServices {
  const { state } = services;
  return {
    ...services,
    state: {
      get: (key) => state.get(`${scope}:${key}`),
      peek: (key) => state.peek(`${scope}:${key}`),
      update: (key, change) => state.update(`${scope}:${key}`, change),
      set: (key, value) => state.set(`${scope}:${key}`, value),
      delete: (key) => state.delete(`${scope}:${key}`),
    },
  };
}
