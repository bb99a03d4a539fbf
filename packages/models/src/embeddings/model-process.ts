import { type ChildProcess, fork } from "node:child_process";
import { EMBEDDING_PROGRAM } from "../embedding-program.ts";
import type { Embedded, ModelRequest, ModelResponse, Scored, Task } from "./protocol.ts";

/** A process rather than a thread, because a fault in native code, or ending a thread inside it, takes its host down. */
export class ModelProcess {
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (response: ModelResponse) => void>();
  readonly #ended: Promise<void>;
  #requests = 0;
  #running = true;

  constructor(folder: string) {
    this.#child = fork(EMBEDDING_PROGRAM, [folder], {
      execArgv: [],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.#child.on("message", (response: ModelResponse) => this.#settle(response));
    this.#ended = new Promise<string>((resolve) => {
      this.#child.on("error", (error) => resolve(error.message));
      this.#child.on("exit", (code, signal) => resolve(signal ?? `exit status ${code}`));
    }).then((cause) => {
      this.#running = false;
      for (const id of this.#waiting.keys()) this.#settle({ id, error: `the model's process ended (${cause})` });
    });
  }

  get running(): boolean {
    return this.#running;
  }

  embed(texts: readonly string[]): Promise<Embedded> {
    return this.#ask({ texts });
  }

  async rerank(question: string, passage: string): Promise<number> {
    return (await this.#ask<Scored>({ question, passage })).score;
  }

  async stop(): Promise<void> {
    this.#keepHostAlive(true);
    this.#child.kill("SIGKILL");
    await this.#ended;
  }

  async #ask<Result extends Embedded | Scored>(task: Task): Promise<Result> {
    const request: ModelRequest = { id: this.#requests++, ...task };
    const response = await new Promise<ModelResponse>((resolve) => {
      this.#waiting.set(request.id, resolve);
      this.#keepHostAlive(true);
      this.#child.send(request);
    });
    if ("error" in response) throw new Error(response.error);
    return response as ModelResponse & Result;
  }

  #settle(response: ModelResponse): void {
    this.#waiting.get(response.id)?.(response);
    this.#waiting.delete(response.id);
    this.#keepHostAlive(this.#waiting.size > 0 || this.#child.killed);
  }

  #keepHostAlive(busy: boolean): void {
    for (const handle of [this.#child, this.#child.channel]) {
      if (busy) handle?.ref();
      else handle?.unref();
    }
  }
}
