import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { stringify } from "yaml";
import { INSTALLED_IN, PROGRAM } from "./places.ts";

/** Nothing else is in the namespace, so any port is free. */
export const ORIGIN = "http://127.0.0.1:56150";

/** Starts the Playground as the tenant that `teams` signs for, with `person` at its keyboard. */
export async function startPlayground(teams, person, endpoint) {
  const interfaces = readFileSync("/proc/net/dev", "utf8").match(/\S+(?=:)/g);
  assert.deepEqual(
    interfaces,
    ["lo"],
    "The Playground may run only where there is loopback alone. Use npm run check:playground.",
  );

  // Its rosters find a person by `id` alone, where Teams also takes their object id.
  const user = (name, aadObjectId) => {
    const email = `${name.toLowerCase()}@example.com`;
    return { id: aadObjectId, name, aadObjectId, email, userPrincipleName: email, givenName: name, surname: "" };
  };
  const config = {
    version: "0.1.0",
    tenantId: teams.ids.tenant,
    bot: { id: teams.env.TEAMS_APP_ID, name: "Wren" },
    currentUser: user(person.name, person.id),
    users: ["Bo", "Cy", "Di", "Ed", "Flo"].map((name) => user(name, crypto.randomUUID())),
    personalChat: { id: "a:personal" },
    groupChat: { id: teams.ids.groupChat, name: "Lunch" },
    team: {
      id: "19:general@thread.tacv2",
      name: "Company",
      aadGroupId: crypto.randomUUID(),
      channels: [{ id: teams.ids.channel, name: "Ops" }],
    },
  };
  writeFileSync(join(INSTALLED_IN, ".m365agentsplayground.yml"), stringify(config));
  const child = spawn(
    process.execPath,
    [PROGRAM, "--disable-telemetry", "--app-endpoint", endpoint, "--channel-id", "msteams"],
    {
      cwd: INSTALLED_IN,
      env: {
        PATH: process.env.PATH,
        HOME: INSTALLED_IN,
        TEAMSAPPTESTER_BROWSER: "none",
        TEAMSAPPTESTER_PORT: new URL(ORIGIN).port,
      },
      stdio: ["ignore", "inherit", "inherit"],
    },
  );
  while (!(await fetch(ORIGIN).catch(() => undefined))) {
    assert.equal(child.exitCode, null, "The Playground has exited.");
    await setTimeout(200);
  }
}
