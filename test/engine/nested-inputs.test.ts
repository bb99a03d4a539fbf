import { describe, expect, it } from "vitest";
import { startBot } from "./support.ts";

const text = { type: "string" };
const object = (properties, required = []) => ({ type: "object", properties, required });
const run = () => "Done";

const SHIP = {
  name: "ship",
  title: "Ship a parcel",
  examples: ["ship a parcel"],
  effect: "write",
  input: {
    ...object(
      {
        address: { $ref: "#/$defs/Address" },
        insurance: {
          anyOf: [object({ amount: { type: "number" }, policy: text }, ["amount", "policy"]), { type: "null" }],
        },
      },
      ["address"],
    ),
    $defs: {
      Address: {
        allOf: [
          object({ street: text, kind: { const: "postal" } }, ["street", "kind"]),
          object({ city: text, zip: { ...text, pattern: "^\\d{4}$" }, pin: { ...text, "x-ask": "Door code?" } }, [
            "city",
          ]),
        ],
      },
    },
  },
  run,
};
const PAY = {
  name: "pay",
  examples: ["pay the invoice"],
  effect: "write",
  input: object(
    {
      method: {
        oneOf: [
          object({ type: { const: "card" }, number: text }, ["type", "number"]),
          object({ type: { const: "bank" }, iban: text }, ["type", "iban"]),
        ],
      },
    },
    ["method"],
  ),
  run,
};
const ORDER = {
  name: "order",
  examples: ["order supplies"],
  effect: "write",
  input: object(
    { items: { type: "array", items: object({ sku: text, quantity: { type: "integer" } }, ["sku", "quantity"]) } },
    ["items"],
  ),
  run,
};
const EDIT = {
  name: "edit-crate",
  title: "Edit a crate",
  examples: ["edit crate 3", "clear the keeper of crate 3"],
  effect: "write",
  input: object({ id: { type: "integer" }, label: text, keeper: { type: ["string", "null"] } }, ["id"]),
  run,
};

async function talk(skill, ...lines) {
  const bot = await startBot({ skills: [skill] });
  const ann = bot.person("ann");
  const replies = [];
  for (const line of lines) replies.push(await ann.say(line));
  return { replies, params: bot.calls[0]?.params, bot };
}

describe("an object among a skill's parameters", () => {
  it("is filled field by field, through $ref and allOf, and confirmed value by value", async () => {
    const { replies, params } = await talk(SHIP, "ship a parcel, city: Oslo", "Storgata 1", "zip 0155", "yes");
    expect(replies[0]).toBe("What is the address street?");
    expect(replies[2]).toMatch(
      /Address city: Oslo\n- Address kind: postal\n- Address street: Storgata 1\n- Address zip: 0155/,
    );
    expect(params).toEqual({ address: { kind: "postal", city: "Oslo", street: "Storgata 1", zip: "0155" } });
  });

  it("needs its required fields only once one of them is given", async () => {
    const { replies, params } = await talk(SHIP, "!ship street=Kaia city=Oslo insurance.amount=90", "P-7", "yes");
    expect(replies[0]).toBe("What is the insurance policy?");
    expect(params.insurance).toEqual({ amount: 90, policy: "P-7" });
  });

  it("loses only the field that is wrong", async () => {
    const given = `!ship address='{"street":"Kaia","city":"Oslo","zip":"1"}'`;
    const { replies, params } = await talk(SHIP, given, "0155", "yes");
    expect(replies[0]).toContain("The address zip must match");
    expect(params.address).toEqual({ street: "Kaia", city: "Oslo", zip: "0155", kind: "postal" });
  });

  it("takes the form that its values choose", async () => {
    const bank = await talk(PAY, "pay the invoice", "bank", "NO93", "yes");
    expect(bank.params).toEqual({ method: { type: "bank", iban: "NO93" } });
  });

  it("masks a sensitive field, and shows those beside it", async () => {
    const input = object({ login: object({ user: text, pin: { ...text, "x-sensitive": true } }, ["user", "pin"]) });
    const { replies, params, bot } = await talk({ ...PAY, input }, "!pay login.user=ann pin=Zx4242", "yes");
    expect(replies[0]).toContain("- Login user: ann\n- Login pin: ••••");
    expect(params).toEqual({ login: { user: "ann", pin: "Zx4242" } });
    expect(JSON.stringify(await bot.traces())).not.toContain("Zx4242");
  });

  it("makes a list of one from chat, and shows each item of a longer one", async () => {
    const one = await talk(ORDER, "order supplies", "A-1", "3", "yes");
    expect(one.params).toEqual({ items: [{ sku: "A-1", quantity: 3 }] });
    const two = await talk(ORDER, `!order items='[{"sku":"A","quantity":"1"},{"sku":"B","quantity":2}]'`);
    expect(two.replies[0]).toContain("  - sku: A, quantity: 1\n  - sku: B, quantity: 2");
  });
});

it("asks for one of the values of which a call needs any", async () => {
  const anyOf = [{ required: ["label"] }, { required: ["keeper"] }];
  const { replies, params } = await talk(
    { ...EDIT, input: { ...EDIT.input, anyOf } },
    "edit crate 7",
    "label Tea",
    "yes",
  );
  expect(replies[0]).toContain("at least one of: label, keeper");
  expect(params).toEqual({ id: 7, label: "Tea" });
});

describe("null", () => {
  it.each(["clear the keeper of crate 7", "edit crate 7, set keeper to none", "!edit-crate id=7 keeper=null"])(
    "reaches a nullable field from %j",
    async (request) => {
      const { replies, params } = await talk(EDIT, request, "yes");
      expect(replies[0]).toContain("Keeper: (none)");
      expect(params).toEqual({ id: 7, keeper: null });
    },
  );

  it.each([
    ["edit crate 7, keeper: Bo", "no keeper"],
    ["edit crate 7", "any keeper, label: Tea"],
  ])("isn't sent for a value that is only dropped: %j, %j", async (...lines) => {
    const { params } = await talk(EDIT, ...lines, "yes");
    expect(params).toHaveProperty("id", 7);
    expect(params).not.toHaveProperty("keeper");
  });
});
