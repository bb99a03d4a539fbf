import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { type Adapter, type Inbox, type Incoming, SECOND, silentLogger, TestClock } from "@skillway/core";
import { openSqliteStore } from "@skillway/stores";
import type { BotMessage, Person, PlatformEmulator, SaidMessage, SayOptions } from "../emulator.ts";
import { openLoopback } from "../loopback.ts";
import { createTestEngine, type TestEngine } from "../test-engine.ts";
import { SKILLS } from "./skills.ts";
import type { Feature, Subject } from "./subject.ts";

/** Real time. It bounds a hang, and measures nothing. */
const PATIENCE = 20 * SECOND;

export interface Clause {
  name: string;
  needs?: Feature[];
  /** Where requests for approval are sent. Default: to Ada. */
  cardsGoTo?: "channel";
  check(stage: Stage): Promise<void>;
}

/** Ada holds `rooms:book`, Bo is a member without it, and Cy is a guest. */
type Cast = Record<"ada" | "bo" | "cy", Person>;

/** An emulator, an adapter and the engine, on a clock that moves only while a test waits for something. */
export class Stage {
  /** While set, the inbox fails as it does when the store is away. */
  storeIsAway = false;
  /** How often the adapter has been turned away meanwhile. */
  refusals = 0;
  /** The last message that reached the inbox. */
  latest: Incoming | undefined;
  #received = new Set<string>();
  #instance: { bot: TestEngine; adapter: Adapter } | undefined;

  private constructor(
    readonly emulator: PlatformEmulator,
    readonly clock: TestClock,
    readonly cast: Cast,
    private readonly origin: string,
    private readonly newBot: () => Promise<TestEngine>,
    private readonly newAdapter: (bot: TestEngine) => Adapter | Promise<Adapter>,
  ) {}

  static async play<Emulator extends PlatformEmulator>(subject: Subject<Emulator>, clause: Omit<Clause, "name">) {
    const clock = new TestClock();
    const emulator = await subject.startEmulator({ clock });
    const opened: { close(): Promise<void> }[] = [emulator];
    try {
      const cast = {
        ada: emulator.addPerson({ name: "Ada", groups: ["office"] }),
        bo: emulator.addPerson({ name: "Bo" }),
        cy: emulator.addPerson({ name: "Cy", guest: true }),
      };
      const members = { office: [cast.ada.groupRules.office ?? cast.ada.rule], staff: [cast.bo.rule] };
      const approvals = clause.cardsGoTo === "channel" ? emulator.channel : cast.ada.account;
      const settings = { roles: { office: ["rooms:book"], staff: [] }, members, channels: { approvals } };
      const store = await openSqliteStore({ path: ":memory:", clock, logger: silentLogger });
      opened.unshift(store);
      const server = await openLoopback((request) => route(stage.adapter, request));
      opened.push(server);

      const parts = { env: emulator.env, clock, logger: silentLogger, records: store.records };
      const stage: Stage = new Stage(
        emulator,
        clock,
        cast,
        server.origin,
        () =>
          createTestEngine({
            skills: SKILLS,
            settings,
            clock,
            store,
            env: { SKILLWAY_URL: "https://bot.example.com" },
          }),
        (bot) => subject.createAdapter(parts, { ...bot, emulator }),
      );
      opened.unshift({ close: () => stage.#stop() });
      await stage.#start();
      await clause.check(stage);
      assert.deepEqual(emulator.violations, []);
    } finally {
      for (const each of opened) await each.close();
    }
  }

  get bot(): TestEngine {
    return this.#running().bot;
  }

  get adapter(): Adapter {
    return this.#running().adapter;
  }

  get texts(): string[] {
    return this.emulator.messages.map(({ text }) => text);
  }

  /** The names of the skills that have run. */
  get ran(): string[] {
    return this.bot.calls.map(({ skill }) => skill);
  }

  /** Resolves once the engine has the message, which on some platforms is later than the acknowledgement. */
  async say(person: Person, text: string, options?: SayOptions): Promise<SaidMessage> {
    const before = this.#received.size;
    const said = await this.emulator.say(person, text, options);
    assert.ok(said.acknowledged, `"${text}" wasn't acknowledged.`);
    await this.until(`"${text}" to reach the inbox`, () => this.#received.size > before, 0);
    return said;
  }

  /** Says it, and resolves to the next message from the bot. */
  async ask(person: Person, text: string, options?: SayOptions): Promise<BotMessage> {
    const position = this.emulator.messages.length;
    await this.say(person, text, options);
    return this.message(position);
  }

  /** The bot's message at this position, once there is one. */
  message(position: number): Promise<BotMessage> {
    return this.until(`the bot's message number ${position + 1}`, () => this.emulator.messages[position]);
  }

  /** All that the bot has said. A session answers in order, so after a last `!ping` nothing more is to come. */
  async settled(person: Person, options?: SayOptions): Promise<BotMessage[]> {
    const before = this.emulator.messages.length;
    await this.say(person, "!ping", options);
    await this.until("the answer to !ping", () => this.texts.slice(before).includes("pong"));
    return this.emulator.messages.filter(({ text }) => text !== "pong");
  }

  /** Between looks, the clock moves on by `step` ms. */
  async until<T>(what: string, look: () => T | Promise<T>, step = 50): Promise<NonNullable<T>> {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await setTimeout(3)) {
      const found = await look();
      if (found) return found;
      await this.clock.advance(step);
    }
    assert.fail(`Waited in vain for ${what}. The bot has said ${JSON.stringify(this.texts)}.`);
  }

  /** Stops the engine and the adapter, and `after` ms later starts new ones on the same store. */
  async restart(after: number): Promise<void> {
    await this.#stop();
    await this.clock.advance(after);
    await this.#start();
  }

  async #start(): Promise<void> {
    const bot = await this.newBot();
    const adapter = await this.newAdapter(bot);
    this.#instance = { bot, adapter };
    const start = adapter.start?.bind(adapter);
    adapter.start = async (inbox) => start?.(this.#watched(inbox));
    await bot.engine.serve(adapter);
    await this.emulator.connect(this.origin);
  }

  async #stop(): Promise<void> {
    await this.#instance?.bot.close();
  }

  #running() {
    assert.ok(this.#instance, "The stage hasn't started.");
    return this.#instance;
  }

  #watched(inbox: Inbox): Inbox {
    return {
      ...inbox,
      receive: async (message) => {
        if (this.storeIsAway) {
          this.refusals += 1;
          throw new Error("The store is away.");
        }
        const receipt = await inbox.receive(message);
        this.#received.add(message.id);
        this.latest = message;
        return receipt;
      },
    };
  }
}

function route({ webhook }: Adapter, request: Request): Response | Promise<Response> {
  return webhook?.path === new URL(request.url).pathname
    ? webhook.handle(request)
    : new Response(null, { status: 404 });
}
