// What `run.ts` starts inside the namespaces. Whatever this leaves running ends with it.
import assert from "node:assert/strict";
import { Reports, silentLogger, systemClock } from "@skillway/core";
import { createTeamsAdapter, teamsConfig } from "@skillway/teams";
import { createTestEngine, startTeamsEmulator } from "@skillway/testkit";
import { SCREENSHOTS } from "./places.ts";
import { startPlayground } from "./playground.ts";
import { openScreen } from "./screen.ts";
import { openShim } from "./shim.ts";
import { skills, targets } from "./skills.ts";

// The emulator only issues tokens here. Every message goes to the Playground.
const teams = await startTeamsEmulator();
await teams.connect("http://127.0.0.1");
const ada = teams.addPerson({ name: "Ada" });
const logger = { ...silentLogger, error: console.error };
const { engine, store, calls } = await createTestEngine({
  logger,
  env: { SKILLWAY_URL: "http://127.0.0.1" },
  skills: [...targets, ...skills],
});
const adapter = await createTeamsAdapter(teamsConfig(teams.env), {
  clock: systemClock,
  logger,
  records: store.records,
});
const shim = await openShim(teams, ada, adapter);
await engine.serve(shim.adapter);
await startPlayground(teams, ada, shim.endpoint);
const { page, say, see, press, goTo, capture } = await openScreen();

const STEPS = {
  async table() {
    await say("!orders");
    await see("*Starred* & <b>Sons</b>");
  },
  async lines() {
    await shim.showNarrow();
    await see("Status: pending · Total: 15400");
  },
  async consent() {
    await say("as a file");
    await see("File Consent Card");
  },
  async confirmation() {
    await press("Cancel SO-1042");
    await see("Cancel an order");
  },
  async acted() {
    await press(/^Yes/);
    await see("Cancelled SO-1042.");
    await see(/Cancel SO-1042.*Ada|Ada.*Cancel SO-1042/);
  },
  async thumb() {
    await press("Dislike");
    await press("Submit");
    await see("Thank you!");
    await press("Close");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await engine.monitor.flush();
    const { total } = await new Reports(engine.registry, store, systemClock).statistics({ range: "24h" });
    assert.equal(total.thumbsDown, 1);
  },
  async stream() {
    await say("!stock");
    await see("Counting the shelves");
    await see("reorder ink --count 20");
  },
  async form() {
    await say("!ticket priority=high");
    await see("task/fetch");
    await shim.openForm();
    await page.getByLabel("Summary").fill("VPN");
    await page.getByLabel("Details").fill("one\ntwo\nthree\nfour\nfive");
    await page.getByLabel("Hours").fill("1.5");
    await page.getByLabel("City").fill("Oslo");
  },
  async errors() {
    await press("Submit");
    await see(/fewer than 5/);
  },
  async submitted() {
    await page.getByLabel("Summary").last().fill("VPN is down");
    await press("Submit");
    await see("Opened the ticket VPN is down.");
    const details = "one\ntwo\nthree\nfour\nfive";
    assert.deepEqual(calls.at(-1).params, {
      summary: "VPN is down",
      details,
      priority: "high",
      hours: 1.5,
      site: { city: "Oslo" },
    });
  },
  async group() {
    await goTo("Lunch");
    await say("!orders", { mention: true });
    await see("Harbour Supplies");
  },
  async link() {
    await say("as a file", { mention: true });
    await see(/orders.*\.csv/);
  },
  async channel() {
    await goTo("Company - Ops");
    const actions = [{ label: "Acknowledge", skill: "ack", params: { id: "AL-7" } }];
    await engine.notify(teams.channel, { markdown: "**Disk full** on db1", actions });
    await press("Acknowledge");
    await see("AL-7 is yours.");
  },
  async thread() {
    await say("!ack id=AL-8", { mention: true });
    await see("AL-8 is yours.");
  },
};

try {
  for (const [index, [name, step]] of Object.entries(STEPS).entries()) {
    await step().finally(() => capture(`${String(index + 1).padStart(2, "0")}-${name}`));
    console.log(`ok ${name}`);
  }
} finally {
  console.log(`The screenshots are in ${SCREENSHOTS}.`);
}
process.exit(0);
