import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Account,
  type Adapter,
  type Address,
  type Capabilities,
  type Clock,
  type Destination,
  type Draft,
  type Engine,
  type Inbox,
  type Incoming,
  type JsonObject,
  type Outgoing,
  silentLogger,
  TestClock,
} from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import { createTestEngine, type TestEngineOptions } from "@skillway/testkit";
import { onTestFinished } from "vitest";

/** A platform that lives in the test: it keeps what it is sent, and knows the people in `accounts`. */
export class MemoryAdapter implements Adapter {
  readonly sent: Outgoing[] = [];
  readonly drafts: Draft[] = [];
  readonly accounts = new Map<string, Account>();
  readonly lookUps: string[] = [];
  /** Runs before each send, which fails if this throws. */
  beforeSend: (message: Outgoing) => unknown = () => {};
  capabilities: Capabilities = {
    messageSize: 4000,
    buttons: 10,
    streaming: true,
    privateReplies: true,
    tokenBudget: 4000,
  };
  #inbox: Inbox | undefined;

  constructor(readonly platform = "slack") {}

  async start(inbox: Inbox) {
    this.#inbox = inbox;
  }

  get inbox(): Inbox {
    if (!this.#inbox) throw new Error(`No engine serves ${this.platform}.`);
    return this.#inbox;
  }

  receive(message: Incoming) {
    return this.inbox.receive(message);
  }

  async send(message: Outgoing) {
    await this.beforeSend(message);
    this.sent.push(message);
  }

  async draft(draft: Draft) {
    this.drafts.push(draft);
  }

  async lookUp({ id }: Account) {
    this.lookUps.push(id);
    const account = this.accounts.get(id);
    if (!account) throw new Error(`No such account: ${id}`);
    return account;
  }

  async findAccount(email: string) {
    const account = [...this.accounts.values()].find((each) => each.email === email);
    return account && { account, address: this.direct(account.id) };
  }

  async locate(to: Destination) {
    if ("channel" in to) return this.channel(to.channel);
    return this.accounts.has(to.account) ? this.direct(to.account) : undefined;
  }

  direct(account: string): Address {
    return { platform: this.platform, tenant: "T1", channel: `D-${account}`, shared: false };
  }

  channel(channel: string, thread?: string): Address {
    return { platform: this.platform, tenant: "T1", channel, thread, shared: true };
  }
}

const TICK = 50;
const LONGEST_TURN = 15_000;

/** Lets time pass in small steps, so that all the work of each moment is done before the next. */
export async function pass(clock: TestClock, ms: number) {
  const step = ms > LONGEST_TURN ? ms / 100 : TICK;
  await settle();
  for (let left = ms; left > 0; left -= step) {
    await clock.advance(Math.min(step, left));
    await settle();
  }
}

/** A store in a file takes a round of the event loop for each commit. */
async function settle() {
  for (let round = 0; round < 20; round++) await new Promise(setImmediate);
}

/** Someone on a platform: a member in UTC unless `traits` say otherwise, who writes in a direct message by default. */
export function personOn(adapter: MemoryAdapter, clock: TestClock, name: string, traits: Partial<Account> = {}) {
  const id = `${adapter.platform}:T1:${name}`;
  const account: Account = { id, name, standing: "member", timezone: "UTC", ...traits };
  adapter.accounts.set(id, account);
  const replies = () => adapter.sent.filter(({ to }) => to === id);
  const message = (text: string, rest: Partial<Incoming> = {}): Incoming => ({
    id: randomUUID(),
    address: adapter.direct(id),
    sender: { id, standing: account.standing === "anonymous" ? "anonymous" : "signed-in" },
    content: { kind: "text", text },
    ...rest,
  });
  /** Hands a message over, and lets no time pass. */
  const post = (text: string, rest?: Partial<Incoming>) => adapter.receive(message(text, rest));

  /** Waits for the answer, and gives its Markdown: empty if the bot keeps silent. */
  async function say(text: string, rest?: Partial<Incoming>) {
    const before = replies().length;
    await post(text, rest);
    for (let waited = 0; replies().length === before && waited < LONGEST_TURN; waited += TICK) await pass(clock, TICK);
    return replies()
      .slice(before)
      .map(({ markdown }) => markdown)
      .join("\n\n");
  }

  /** Presses a button of `on`, by default the latest reply, in the place where it was shown. */
  function press(label: string, on = replies().at(-1)) {
    const button = on?.buttons.find((each) => each.label.startsWith(label));
    if (!on || !button) throw new Error(`There is no button "${label}".`);
    return say("", { address: on.address, content: { kind: "press", value: button.value } });
  }
  /** All that they were sent so far. */
  const heard = () =>
    replies()
      .map(({ markdown }) => markdown)
      .join("\n\n");
  return { id, account, replies, heard, message, post, say, press };
}

type BotOptions = Omit<TestEngineOptions, "clock"> & { clock?: TestClock; adapter?: MemoryAdapter };

/** An engine that serves a `MemoryAdapter` until the test ends. Its clock starts on Wednesday 10 March 2027. */
export async function startBot({ clock = new TestClock(), adapter = new MemoryAdapter(), ...rest }: BotOptions = {}) {
  const test = await createTestEngine({ ...rest, clock });
  await test.engine.serve(adapter);
  // Closing the store ends the work as a crash would, where `stop` would wait for turns that a test left hanging.
  onTestFinished(() => test.store.close());
  return {
    ...test,
    clock,
    adapter,
    pass: (ms: number) => pass(clock, ms),
    person: (name: string, traits?: Partial<Account>) => personOn(adapter, clock, name, traits),
    traces: () => test.store.traces.search({ limit: 1000 }),
  };
}

/** Starts bots that share one store file, clock and platform, as processes would. `bot.store.close()` is a crash. */
export function cluster(options: Omit<BotOptions, "store">) {
  const folder = mkdtempSync(join(tmpdir(), "skillway-engine-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const { clock = new TestClock(), adapter = new MemoryAdapter() } = options;
  return async ({ storeClock = clock, ...own }: BotOptions & { storeClock?: Clock } = {}) => {
    const store =
      own.store ?? (await openSqliteStore({ path: join(folder, "store.db"), clock: storeClock, logger: silentLogger }));
    return startBot({ ...options, clock, adapter, ...own, store });
  };
}

/** Work that hangs on `opened` until the test calls `open`. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** Publishes a playbook, version 1.0.0 unless `manifest` says otherwise. */
export function publishPlaybook({ engine }: { engine: Engine }, execution: JsonObject, manifest: JsonObject = {}) {
  const defaults = { name: "play", version: "1.0.0", description: "A playbook", confirm: false };
  const whole = { ...defaults, ...manifest, execution: { runtime: "playbook", ...execution } };
  return engine.registry.publish({ manifest: whole, sources: {}, built: {} }, { actor: "test" });
}

export function failure(fields: { code?: string; retryable?: boolean }, message = "It broke.") {
  return Object.assign(new Error(message), fields);
}
