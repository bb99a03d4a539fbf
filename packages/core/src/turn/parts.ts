import type { Calls } from "../call/calls.ts";
import type { Connections } from "../connection/index.ts";
import type { TurnContext } from "../dialogue/context.ts";
import type { Understanding } from "../dialogue/understand.ts";
import type { Directory } from "../identity/directory.ts";
import type { Identity } from "../identity/identity.ts";
import type { Approvals } from "../job/approvals.ts";
import type { Jobs } from "../job/jobs.ts";
import type { Acted } from "../mailbox/who-acted.ts";
import type { Message } from "../model/message.ts";
import type { Outgoing, TurnReport } from "../model/outgoing.ts";
import type { ResultAction } from "../model/posting.ts";
import type { Session } from "../model/session.ts";
import type { Settings } from "../model/settings.ts";
import type { Trace } from "../model/trace.ts";
import type { Monitor } from "../monitor/monitor.ts";
import type { RoutedMessage } from "../monitor/shadows.ts";
import type { Network } from "../network/network.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Store } from "../ports/store.ts";
import type { Registry } from "../registry/registry.ts";
import type { Routers } from "../router/routers.ts";

export interface TurnParts {
  adapter: Adapter;
  store: Store;
  registry: Registry;
  identity: Identity;
  directory: Directory;
  routers: Routers;
  calls: Calls;
  connections: Connections;
  jobs: Jobs;
  approvals: Approvals;
  notify(to: string, text: string, key: string): Promise<void>;
  monitor: Monitor;
  network: Network;
  settings: Settings;
  clock: Clock;
  logger: Logger;
}

/** A message that has been understood. */
export interface Turn {
  /** With the text of its first request alone. */
  message: Message;
  /** The session that the message met, with the message's further requests queued. */
  before: Session;
  /** Its requests past the limit. */
  excess: string[];
  /** Its request asked for its table as a file, in words that are no longer in the text. */
  wantsFile?: boolean | undefined;
  context: TurnContext;
  understanding: Understanding;
  decidedAt: number;
}

export type TurnResult =
  | { kind: "committed"; outgoing: Outgoing[]; unfinished: boolean }
  | { kind: "waiting"; until: number }
  /** Another fragment joined, or another worker committed first. The session must be loaded again. */
  | { kind: "outdated" };

/** All that a turn leaves behind. */
export interface Ending {
  session: Session;
  /** Undefined when the bot keeps out of it. */
  answer:
    | (Pick<Outgoing, "markdown" | "buttons" | "private" | "generated" | "asks"> & {
        report: TurnReport;
        continues?: boolean | undefined;
        /** It shows the rows of the latest result, which the person may have as a file. */
        hasTable?: boolean | undefined;
        actions?: ResultAction[] | undefined;
        /** The words may hold a sensitive value, so none of them is kept once the reply is sent. */
        sensitive?: boolean | undefined;
      })
    | undefined;
  trace: Trace | undefined;
  /** Masked wherever they turn up in the trace. */
  secrets?: Iterable<string>;
  acted?: Acted | undefined;
  /** For shadows, which route the message again. */
  routed?: RoutedMessage | undefined;
  /** In place of the name that the turn has from its first fragment. */
  turn?: string | undefined;
}
