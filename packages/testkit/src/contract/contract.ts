import type { PlatformEmulator } from "../emulator.ts";
import { access } from "./access.ts";
import { actions } from "./actions.ts";
import { cards } from "./cards.ts";
import { conversation } from "./conversation.ts";
import { delivery } from "./delivery.ts";
import { anyFiles, ownFiles } from "./files.ts";
import { forms } from "./forms.ts";
import { replies } from "./replies.ts";
import { Stage } from "./stage.ts";
import type { Subject } from "./subject.ts";

export interface ContractTest {
  name: string;
  /** Rejects if the adapter breaks the contract. */
  run(): Promise<void>;
}

/** What every adapter must do before the real engine, as tests for any runner. */
export function adapterContract<Emulator extends PlatformEmulator>(subject: Subject<Emulator>): ContractTest[] {
  const files = subject.hasFiles ? [...anyFiles, ...ownFiles] : anyFiles;
  return [...conversation, ...access, ...replies, ...delivery, ...cards, ...files, ...forms, ...actions]
    .filter(({ needs = [] }) => !needs.some((feature) => subject.lacks?.includes(feature)))
    .map((clause) => ({ name: clause.name, run: () => Stage.play(subject, clause) }));
}
