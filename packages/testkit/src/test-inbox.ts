import { type Inbox, type Incoming, type Outgoing, randomId } from "@skillway/core";

export interface TestInbox {
  inbox: Inbox;
  received: Incoming[];
  /** An answer to the last message received, ready for `Adapter.send`. */
  reply(markdown: string, fields?: Partial<Outgoing>): Outgoing;
}

const NO_FORM = { kind: "refused", message: "No form is open." } as const;

/** Stands in for the engine, to test an adapter alone. */
export function createTestInbox(): TestInbox {
  const received: Incoming[] = [];
  return {
    received,
    inbox: {
      async receive(message) {
        received.push(message);
        return "stored";
      },
      openForm: async () => NO_FORM,
      submitForm: async () => NO_FORM,
    },
    reply(markdown, fields) {
      const last = received.at(-1);
      if (!last) throw new Error("No message has been received, so there is none to answer.");
      const blank = { id: randomId(), turn: "turn", buttons: [], private: false, createdAt: 0, attempts: 0 };
      return { ...blank, address: last.address, to: last.sender.id, markdown, ...fields };
    },
  };
}
