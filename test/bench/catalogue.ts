// Made-up skills and requests, of ordinary length. They measure cost, not accuracy.
const ACTIONS = "list count archive export audit forecast compare summarise translate schedule".split(" ");
const THINGS = (
  "invoices tickets shipments contracts candidates laptops meetings expenses campaigns servers " +
  "suppliers refunds patents surveys vehicles courses incidents payslips licences budgets " +
  "recipes samples bookings donations permits"
).split(" ");
const OWNERS = (
  "sales legal finance support research marketing security design facilities logistics " +
  "Berlin Tokyo Lagos Lima Oslo Cairo Delhi Quito Seoul Perth " +
  "retail wholesale aviation shipping mining banking farming tourism pharmacy publishing " +
  "interns managers contractors volunteers trustees nurses drivers teachers auditors engineers"
).split(" ");

function wordsOf(i: number) {
  const pick = (words: string[], stride: number) => words[Math.floor(i / stride) % words.length];
  return [pick(ACTIONS, THINGS.length), pick(THINGS, 1), pick(OWNERS, THINGS.length * ACTIONS.length)];
}

/** The ith of 10,000 different skills. */
export function skillAt(i: number) {
  const [action, things, owner] = wordsOf(i);
  return {
    name: `skill-${i}`,
    description: `Lets people ${action} the ${things} that belong to ${owner}.`,
    examples: [`${action} the ${owner} ${things}`, `I need to ${action} ${things} for ${owner}`],
  };
}

/** The nth request to one of the first `skills` skills. No two are alike, so no embedding of one comes from a cache. */
export function requestAt(n: number, skills: number): string {
  const [action, things, owner] = wordsOf(n % skills);
  return `please ${action} the ${things} of ${owner}, ref ${n}`;
}

function folder(manifest: { name: string }, handler: string) {
  const rest = { version: "1.0.0", effect: "read", execution: { runtime: "node", entry: "run.js" } };
  return {
    [`skills/${manifest.name}/skill.yaml`]: JSON.stringify({ ...manifest, ...rest }),
    [`skills/${manifest.name}/run.js`]: handler,
  };
}

export function skillFiles(count: number): Record<string, string> {
  const folders = Array.from({ length: count }, (_, i) => {
    const manifest = { ...skillAt(i), reply: "Result {{ output.i }}." };
    return folder(manifest, `export default () => ({ i: ${i} });`);
  });
  return Object.assign({}, ...folders);
}

/** `!echo text=…`, which takes `ms` to answer. */
export function echoFiles(ms = 0): Record<string, string> {
  const manifest = {
    name: "echo",
    description: "Says a text back.",
    input: [{ name: "text", type: "string", required: true }],
    reply: "{{ output.text }}",
  };
  const later = `new Promise((resolve) => setTimeout(resolve, ${ms}, params))`;
  return folder(manifest, `export default (params) => ${ms > 0 ? later : "params"};`);
}
