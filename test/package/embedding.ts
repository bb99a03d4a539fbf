// A user's program: it is type-checked and run against the installed package.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createSkillway } from "skillway";
import { startSlackEmulator } from "skillway/testing";

const slack = await startSlackEmulator();
const skillway = await createSkillway({ env: { ...process.env, ...slack.env } });
const server = createServer(skillway.handle).listen(0, "127.0.0.1");
await once(server, "listening");

await slack.connect(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
await slack.say(slack.addPerson({ name: "Ada" }), "greet the Lima office");
while (slack.messages.length === 0) await new Promise((resolve) => setTimeout(resolve, 50));
console.log(slack.messages[0]?.text);

server.close();
await skillway.close();
await slack.close();
