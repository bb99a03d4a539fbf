import { buffer } from "node:stream/consumers";
import { type FileWithBytes, type Inbox, type Incoming, type Outgoing, randomId } from "@skillway/core";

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
  const files = new Map<string, { owner: string; file: FileWithBytes }>();
  return {
    received,
    inbox: {
      async receive(message) {
        received.push(message);
        return "stored";
      },
      openForm: async () => NO_FORM,
      submitForm: async () => NO_FORM,
      async storeFile(owner, { name, type = "application/octet-stream", body }) {
        const bytes = body instanceof Uint8Array ? body : await buffer(body);
        const file = { id: randomId(), name, type, size: bytes.length };
        files.set(file.id, { owner: owner.id, file: { ...file, bytes } });
        return file;
      },
      async readFile(id, owner) {
        const kept = files.get(id);
        return owner === undefined || owner === kept?.owner ? kept?.file : undefined;
      },
    },
    reply(markdown, fields) {
      const last = received.at(-1);
      if (!last) throw new Error("No message has been received, so there is none to answer.");
      const blank = { id: randomId(), turn: "turn", buttons: [], private: false, createdAt: 0, attempts: 0 };
      return { ...blank, address: last.address, to: last.sender.id, markdown, ...fields };
    },
  };
}
