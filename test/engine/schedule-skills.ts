// The skills that the tests of people's own schedules ask for.
const service = {
  name: "service",
  enum: ["payments", "auth", "search"],
  required: true,
  "x-synonyms": { payments: ["支付"] },
};
const day = (name) => ({ name, type: "string", format: "date", required: true, "x-prefer": "past" });

export const digest = {
  name: "digest",
  title: "Digest",
  description: "Sums up what has happened.",
  examples: ["send me the digest", "show the digest", "what is in the digest?", "给我发简报", "看一下简报"],
  reply: "All is well.",
  run: () => ({}),
};
export const restart = {
  name: "restart",
  title: "Restart",
  description: "Restarts a service.",
  effect: "write",
  confirm: false,
  examples: ["restart payments", "restart the auth service", "reboot search", "重启支付服务"],
  input: [service],
  reply: "Restarted {{ params.service }}.",
  run: () => ({}),
};
export const orders = {
  name: "orders",
  title: "Orders",
  description: "Lists the orders of a period.",
  examples: ["show me the orders from last week", "list yesterday's orders", "send me the orders", "查一下昨天的订单"],
  input: [day("start_date"), day("end_date")],
  run: () => [
    { id: "A", amount: 50 },
    { id: "B", amount: 5000 },
  ],
};
export const SKILLS = [
  digest,
  restart,
  orders,
  {
    name: "flush",
    description: "Flushes the cache.",
    effect: "write",
    confirm: false,
    examples: ["flush the cache", "clear the cache"],
    run: () => ({}),
  },
  {
    name: "book-room",
    description: "Books a meeting room.",
    effect: "write",
    confirm: false,
    examples: ["book a room tomorrow at 3pm", "reserve a meeting room", "订一间会议室"],
    input: [
      { name: "day", type: "string", format: "date", "x-prefer": "future" },
      { name: "time", type: "string", format: "time", required: true },
    ],
    run: () => ({}),
  },
  {
    name: "ticket",
    description: "Opens a support ticket.",
    effect: "write",
    confirm: false,
    examples: ["open a ticket: my laptop won't start", "file a ticket"],
    input: [{ name: "description", type: "string", required: true }],
    run: () => ({}),
  },
  {
    name: "report",
    title: "Weekly report",
    description: "Gives the weekly report.",
    examples: ["send me the weekly report", "show the weekly report"],
    run: () => ({}),
  },
];
