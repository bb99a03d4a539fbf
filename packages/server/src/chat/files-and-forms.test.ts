import { LIMITS } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { start } from "../../test/chat.ts";

const PAGE = "<script>alert(1)</script>";
const outcomeOf = (response) => (response.ok ? response.json() : response.text());
const body = new Blob([PAGE], { type: "text/html" });
const upload = (visitor) => visitor.fetch("/v1/chat/files?name=a%20b.html", { method: "POST", body }).then(outcomeOf);
const download = async (visitor, { id }) => (await visitor.fetch(`/v1/chat/files/${id}`)).text();

async function withVisitors() {
  const parts = await start();
  return { ...parts, operator: await parts.arrive(await parts.chat.signInPath()), ana: await parts.arrive() };
}

describe("a file", () => {
  test("goes with its owner's message, which then needs no text, and with nobody else's", async () => {
    const { operator, ana, received } = await withVisitors();
    const file = await upload(operator);
    expect(file).toMatchObject({ name: "a b.html", type: "text/html", size: PAGE.length });
    expect(await ana.say("mine", { files: [file.id] })).toBe("NOT_FOUND");
    expect(await operator.say("", { files: [file.id] })).toBe(202);
    expect(received.map(({ content }) => content)).toEqual([{ kind: "text", text: "", files: [file] }]);
    expect((await operator.listen()).events[0].entries).toMatchObject([{ files: [file] }]);
  });

  test("is refused from an anonymous visitor, and as the eleventh of a message", async () => {
    const { operator, ana } = await withVisitors();
    expect(await upload(ana)).toBe("FORBIDDEN");
    const files = Array(LIMITS.files + 1).fill((await upload(operator)).id);
    expect(await operator.say("many", { files })).toBe("MALFORMED");
  });

  test("is served only as a download, to its owner and to whoever it was sent to", async () => {
    const { operator, ana, reply } = await withVisitors();
    const file = await upload(operator);
    const { headers } = await operator.fetch(`/v1/chat/files/${file.id}`);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-disposition": expect.stringMatching(/^attachment;/),
      "cache-control": expect.stringContaining("no-store"),
    });
    const asLink = await fetch(`${operator.origin}/v1/chat/files/${file.id}`, { headers: { cookie: operator.cookie } });
    expect(await asLink.text()).toBe("FORBIDDEN");
    expect([await download(operator, file), await download(ana, file)]).toEqual([PAGE, "NOT_FOUND"]);

    await reply(ana, "r1", [], { file, markdown: "A link for anyone" });
    expect(await download(ana, file)).toBe(PAGE);
    expect((await ana.listen()).events[0].entries).toMatchObject([{ file, markdown: "" }]);
  });
});

describe("a form", () => {
  const button = { label: "Fill in", value: "v", style: "primary", opensForm: true };
  const submit = (visitor, values) => {
    const body = JSON.stringify({ id: "f1", reply: "question", value: "v", values });
    return visitor.fetch("/v1/chat/forms/submit", { method: "POST", body }).then(outcomeOf);
  };

  test("leaves in the transcript that it was accepted, and none of its values", async () => {
    const { ana, inbox, reply } = await withVisitors();
    inbox.submitForm = async ({ values }) => ({ kind: values.key === "hunter2" ? "accepted" : "invalid" });
    await reply(ana, "question", [button]);
    expect(await submit(ana, { key: "hunter1" })).toEqual({ kind: "invalid" });
    expect((await ana.listen()).ids()).toEqual(["question"]);
    expect(await submit(ana, { key: "hunter2" })).toEqual({ kind: "accepted" });
    const { entries } = (await ana.listen()).events[0];
    expect(entries[1]).toEqual({ kind: "press", id: "f1", at: expect.any(Number), reply: "question", button });
  });

  test("holds no more than its sender's message may", async () => {
    const { ana, reply } = await withVisitors();
    await reply(ana, "question", [button]);
    expect(await submit(ana, { a: "x".repeat(2000), b: ["x".repeat(2001)] })).toBe("TOO_LARGE");
  });
});
