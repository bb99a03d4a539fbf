import { setTimeout } from "node:timers/promises";

const ORDERS = [
  { id: "SO-1041", customer: "Harbour Supplies", status: "paid", total: 1280.5 },
  { id: "SO-1042", customer: "*Starred* & <b>Sons</b>", status: "pending", total: 86 },
  { id: "SO-1043", customer: "東京商事", status: "pending", total: 15400 },
];

const write = { effect: "write", confirm: false, run: () => null };

export const skills = [
  {
    name: "orders",
    run: () => ({ orders: ORDERS }),
    actions: [{ label: "Cancel ${item.id}", each: "${output.orders}", skill: "cancel", params: { id: "${item.id}" } }],
  },
  {
    name: "stock",
    reply: "**Ink** is low:\n\n- 12 black\n- 3 cyan\n\n```\nreorder ink --count 20\n```",
    async run(_, ctx) {
      ctx.progress("Counting the shelves");
      await setTimeout(2000);
      return null;
    },
  },
  {
    ...write,
    name: "ticket",
    title: "Open a ticket",
    input: [
      { name: "summary", type: "string", required: true, minLength: 5 },
      { name: "details", type: "string", required: true, "x-multiline": true, description: "What you did, and saw" },
      { name: "priority", enum: ["low", "high"], required: true },
      { name: "hours", type: "number" },
      { name: "due", type: "string", format: "date" },
      { name: "site", type: "object", properties: { city: { type: "string" }, floor: { type: "integer" } } },
      { name: "password", type: "string", "x-sensitive": true },
    ],
    reply: "Opened the ticket {{ params.summary }}.",
  },
];

/** What the buttons under other skills' results call, and so is published first. */
export const targets = [
  {
    ...write,
    name: "cancel",
    title: "Cancel an order",
    confirm: true,
    input: [{ name: "id", type: "string", required: true }],
    reply: "Cancelled {{ params.id }}.",
  },
  {
    ...write,
    name: "ack",
    input: [{ name: "id", type: "string", required: true }],
    reply: "{{ params.id }} is yours.",
  },
];
