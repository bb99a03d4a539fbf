import type { TestSkill } from "@skillway/testkit";

const TICKETS = [
  { id: "T-101", subject: "Printer jam", status: "open" },
  { id: "T-102", subject: "VPN drops", status: "resolved" },
  { id: "T-103", subject: "New laptop", status: "open" },
  { id: "T-104", subject: "Lost badge", status: "cancelled" },
];

export const ticketList: TestSkill = {
  name: "ticket-list",
  title: "Ticket list",
  description: "Lists helpdesk tickets in a date range, optionally by status.",
  examples: ["show tickets", "which tickets came in last week?", "list open tickets"],
  input: [
    { name: "start_date", type: "string", format: "date", required: true, "x-prefer": "past" },
    { name: "end_date", type: "string", format: "date", required: true },
    { name: "status", enum: ["open", "resolved", "cancelled"], "x-synonyms": { resolved: ["fixed"] } },
  ],
  run: ({ status }) => ({ tickets: TICKETS.filter((ticket) => !status || ticket.status === status) }),
};

export const escalate: TestSkill = {
  name: "escalate",
  title: "Escalate",
  description: "Escalates tickets to the second line.",
  examples: ["escalate those", "escalate T-101", "escalate the first one"],
  effect: "write",
  input: [
    { name: "ticket_ids", type: "array", items: { type: "string", pattern: "^T-\\d+$" }, required: true },
    { name: "priority", enum: ["normal", "urgent"] },
  ],
  reply: "Escalated {{ params.ticket_ids }}.",
  run: () => null,
};

export const bookRoom: TestSkill = {
  name: "book-room",
  title: "Book a room",
  description: "Books a meeting room for a day.",
  examples: ["book a room", "reserve the loft for Monday", "I need a meeting room tomorrow"],
  effect: "write",
  input: [
    { name: "room", enum: ["loft", "cellar", "garden"], required: true, "x-ask": "Which room?" },
    { name: "date", type: "string", format: "date", required: true, "x-ask": "For which day?" },
  ],
  reply: "Booked the {{ params.room }} for {{ params.date }}.",
  run: () => ({ booking_id: "B-7" }),
};

export const menu: TestSkill = {
  name: "menu",
  title: "Canteen menu",
  description: "Shows what the canteen serves for lunch on a day.",
  examples: ["what's for lunch?", "canteen menu for tomorrow"],
  input: [{ name: "date", type: "string", format: "date" }],
  reply: "Soup on {{ params.date | default: 'the menu' }}.",
  run: () => null,
};

export const announce: TestSkill = {
  name: "announce",
  title: "Announce",
  description: "Posts an announcement on the notice board.",
  examples: ["post an announcement", "announce something"],
  effect: "write",
  input: [{ name: "message", type: "string", required: true, "x-ask": "What should it say?" }],
  reply: "Posted: {{ params.message }}",
  run: () => null,
};

export const trains: TestSkill = {
  name: "trains",
  title: "Train times",
  description: "Finds trains to a city.",
  examples: ["trains to Leeds", "find me a train"],
  input: [
    { name: "city", type: "string", required: true, "x-ask": "To which city?" },
    { name: "class", enum: ["standard", "first"], required: true },
  ],
  reply: "Trains to {{ params.city }}, {{ params.class }} class.",
  run: () => null,
};

/** An office's skills, none of them like a bundled one. */
export const office = [ticketList, escalate, bookRoom, menu, announce, trains];
