import { randomBytes } from "node:crypto";
import { DAY, erasePerson, exportData, Files, importData, SECOND } from "@skillway/core";
import { expect, it } from "vitest";
import { all, type OpenSubject } from "./subject.ts";

const ADA = { id: "slack:T1:ada", standing: "member" } as const;
const BO = { id: "slack:T1:bo", standing: "member" } as const;

export function filesContract(open: OpenSubject): void {
  async function start() {
    const subject = await open();
    const { store, other, clock } = subject;
    const filesIn = ({ records }: typeof store) => new Files({ records, clock, env: {} });
    return { ...subject, here: filesIn(store), there: filesIn(other) };
  }

  it.each([0, 1, 2_000_000])("gives %i bytes back exactly, in any process, to their owner alone", async (size) => {
    const { here, there } = await start();
    const body = randomBytes(size);
    const { id } = await here.receive(ADA, { name: "../雪.pdf", body });
    const { bytes = [1], ...file } = (await there.read(id, ADA.id)) ?? {};
    expect(file).toEqual({ id, name: "雪.pdf", type: "application/pdf", size });
    expect(body.equals(Buffer.from(bytes))).toBe(true);
    expect(await there.read(id, BO.id)).toBeUndefined();
  });

  it("lets a file expire after a week, unless work needs it", async () => {
    const { here, clock, pass } = await start();
    const brief = await here.receive(ADA, { name: "a.txt", body: Buffer.from("a") });
    const needed = await here.receive(ADA, { name: "b.txt", body: Buffer.from("b") });
    await here.keepFor({ params: [needed] }, ADA.id, clock.now() + 30 * DAY);
    await pass(7 * DAY + SECOND);
    expect(await here.read(brief.id)).toBeUndefined();
    expect(await here.read(needed.id)).toMatchObject(needed);
  });

  it("erases a person's files whole, and brings them back from an export", async () => {
    const { here, store } = await start();
    const body = randomBytes(200_000);
    const [hers, his] = await Promise.all([ADA, BO].map((owner) => here.receive(owner, { name: "a.bin", body })));
    const exported = await all(exportData(store));
    expect((await erasePerson(store, ADA.id)).removed.files).toBe(1);
    const keys = (await all(store.records.list("file"))).map(([key]) => key);
    expect(keys.filter((key) => key.includes(String(hers?.id)))).toEqual([]);
    expect(await here.read(String(his?.id))).toBeDefined();

    await erasePerson(store, BO.id);
    expect((await importData(store, exported)).files).toBe(2);
    expect(body.equals((await here.read(String(hers?.id), ADA.id))?.bytes ?? Buffer.alloc(0))).toBe(true);
  });
}
