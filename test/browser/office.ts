const handler = (name: string, manifest: object, run: string) => ({
  [`skills/${name}/run.js`]: `import { readFile } from "node:fs/promises";\nexport default ${run};`,
  [`skills/${name}/skill.yaml`]: JSON.stringify({
    name,
    version: "1.0.0",
    description: name,
    audience: "signed-in",
    effect: "read",
    execution: { runtime: "node", entry: "run.js" },
    ...manifest,
  }),
});

const expense = handler(
  "claim",
  {
    input: [
      { name: "amount", type: "number", required: true },
      { name: "receipt", "x-file": { accept: ["application/pdf", "image/*"] }, required: true },
    ],
    reply: "Filed {{ params.amount }} with {{ output.name }}, {{ output.read }} bytes.",
  },
  "async ({ receipt }) => ({ name: receipt.name, read: (await readFile(receipt.path)).length })",
);

const handBack = handler(
  "hand-back",
  { input: [{ name: "file", "x-file": true, required: true }], reply: "Here it is." },
  "async ({ file }, ctx) => void (await ctx.attach({ ...file, data: await readFile(file.path) })) ?? {}",
);

const teams = handler(
  "teams",
  { reply: "Teams" },
  'async () => ({ teams: [{ id: "net", name: "Network" }, { id: "pay", name: "Payments" }] })',
);

const ticket = handler(
  "report",
  {
    title: "Open a ticket",
    effect: "write",
    input: {
      type: "object",
      required: ["title", "details", "team", "password"],
      properties: {
        title: { type: "string", title: "Title" },
        details: { type: "string", title: "Details", description: "What happened, step by step.", "x-multiline": true },
        team: {
          type: "string",
          title: "Team",
          "x-options": { skill: "teams", from: "teams", value: "id", label: "name" },
        },
        due: { type: "string", format: "date", title: "Due" },
        affected: { type: "integer", minimum: 1, title: "People affected" },
        systems: { type: "array", title: "Systems", items: { enum: ["mail", "vpn", "wiki"] } },
        place: { type: "object", title: "Place", properties: { room: { type: "string", title: "Room" } } },
        password: { type: "string", title: "Test password", "x-sensitive": true },
      },
    },
    reply: "Opened.\n\n```\n{{ output.got }}\n```",
  },
  "async ({ password, ...rest }) => ({ got: JSON.stringify({ ...rest, characters: password.length }) })",
);

const sales = handler(
  "sales",
  {},
  'async () => ({ orders: Array.from({ length: 90 }, (_, at) => ({ id: `SO-${at}`, note: at ? "paid" : "=1+1" })) })',
);

const alerts = {
  ...handler(
    "alarms",
    {
      actions: [
        { label: "Silence ${item.id}", each: "${output.alarms}", skill: "silence", params: { id: "${item.id}" } },
      ],
    },
    'async () => ({ alarms: [{ id: "A1", text: "Disk full" }, { id: "A2", text: "Queue stuck" }] })',
  ),
  ...handler(
    "silence",
    {
      effect: "write",
      confirm: false,
      input: [{ name: "id", type: "string", required: true }],
      reply: "Silenced {{ params.id }}.",
    },
    "async () => ({})",
  ),
};

/** The files of skills that take files, give files, need a form, and have actions. */
export const officeSkills = { ...expense, ...handBack, ...teams, ...ticket, ...sales, ...alerts };
