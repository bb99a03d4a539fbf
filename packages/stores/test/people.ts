import { type Account, type Adapter, DirectLine, randomId } from "@skillway/core";
import type { TestEngine } from "../../testkit/src/test-engine.ts";

export const EMAILS: Record<string, string> = {
  "slack:T:ann": "Ann@example.com",
  "teams:T:ann": "ann@example.com",
  "slack:T:bob": "bob@example.com",
};

/** Serves three platforms that vouch for `EMAILS`, and gives a way to talk on them. */
export async function servePeople({ engine, store }: TestEngine) {
  const lookUp: Adapter["lookUp"] = async (sender) => ({ ...sender, email: EMAILS[sender.id] });
  const lines = new Map(["slack", "teams", "discord"].map((name) => [name, new DirectLine(name, store.feeds)]));
  for (const line of lines.values()) await engine.serve(Object.assign(line, { lookUp }));

  async function say(id: string, text: string): Promise<string> {
    const [platform = ""] = id.split(":");
    const sender: Account = { id, standing: "member" };
    const address = { platform, tenant: "T", channel: "direct", shared: false };
    const reply = await lines
      .get(platform)
      ?.converse({ id: randomId(), address, sender, content: { kind: "text", text } });
    return reply?.markdown ?? "";
  }

  async function link(account: string, to: string): Promise<void> {
    await say(account, `!link ${/[A-Z2-9]{10}/.exec(await say(to, "!link"))}`);
  }
  return { say, link };
}
