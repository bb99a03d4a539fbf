import { DOCUMENTS_FILE, type JsonObject } from "@skillway/core";
import { createKnowledgeRuntime } from "@skillway/runtimes";
import { readDocument } from "../../packages/runtimes/src/documents/read-document.ts";
import { startBot } from "../engine/support.ts";

export const HANDBOOK = {
  "expenses.md": `# Expense policy

Expenses are reimbursed if they are claimed within 60 days. A receipt is required above 25 euros.`,
  "travel.md": `# Travel

## Meal allowance

| Country | Per day |
| --- | --- |
| France | 44 euros |
| Germany | 32 euros |

## Flights

Flights under six hours are in economy class.`,
  "office.md":
    "# Office\n\n## Dogs\n\nDogs are welcome on Fridays.\n\n## Holidays\n\nThe office in Germany closes on Unity Day.",
  "假期.md":
    "# 假期\n\n## 年假\n\n全职员工每年有二十六天带薪年假。未休的年假可以结转五天。\n\n## 婚假\n\n员工结婚可以休三天婚假。",
};

export const expenses = {
  name: "expense-list",
  description: "Lists your expenses",
  examples: ["show my expenses", "list my expense claims", "which of my expenses are approved"],
  reply: "Your expenses.",
  run: () => ({}),
};

/** A bot with the handbook beside `options.skills`. It searches by keywords unless it is given an embedder. */
export async function botWithHandbook(options: Parameters<typeof startBot>[0] = {}) {
  const bot = await startBot({ runtimes: [createKnowledgeRuntime({ model: () => options.model })], ...options });

  async function publishDocuments(
    documents: Record<string, string>,
    fields: JsonObject = {},
    execution: JsonObject = {},
  ) {
    const lines = Object.entries(documents).map(async ([file, text]) => {
      const { passages } = await readDocument({ file, kind: "Markdown", bytes: Buffer.from(text) });
      return JSON.stringify({ file, passages });
    });
    const manifest = {
      ...{ name: "handbook", version: "1.0.0", description: "Answers from the staff handbook.", ...fields },
      execution: { runtime: "knowledge", folder: "documents", ...execution },
    };
    const built = { [DOCUMENTS_FILE]: (await Promise.all(lines)).join("\n") };
    await bot.engine.registry.publish({ manifest, sources: built, built }, { actor: "test" });
  }
  await publishDocuments(HANDBOOK);
  return { ...bot, publishDocuments, ada: bot.person("ada") };
}
