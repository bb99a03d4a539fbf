import { test } from "node:test";
import { adapterContract } from "skillway/testing";
import { startRelayEmulator } from "./emulator.js";
import createRelayAdapter from "./relay.js";

const relay = { startEmulator: startRelayEmulator, createAdapter: createRelayAdapter, lacks: ["channels", "commands"] };
for (const { name, run } of adapterContract(relay)) test(name, run);
