import { createInterface } from "node:readline";
import { type Address, DirectLine, randomId } from "@skillway/core";
import { operatorOf } from "../project/operator.ts";
import { openProject } from "../project/project.ts";
import { inputLines } from "../terminal/input.ts";
import { renderReply } from "../terminal/markdown.ts";
import { note, print, styled } from "../terminal/output.ts";
import { openEngine } from "../wiring/engine.ts";
import { during } from "../wiring/lifetime.ts";
import { openModels } from "../wiring/models.ts";
import { openStore } from "../wiring/store.ts";
import { overlayFolder } from "../wiring/working-copies.ts";
import { jsonOption, type Program, roleOption } from "./options.ts";

const TERMINAL: Address = { platform: "cli", tenant: "", channel: "terminal", shared: false };

export function chatCommand(program: Program): void {
  program
    .command("chat")
    .description("chat in the terminal, a message a line")
    .addOption(roleOption())
    .addOption(jsonOption())
    .action(({ as: role, json }) =>
      during(async (lifetime) => {
        const project = openProject(program.opts().dir);
        const sender = operatorOf(project, role);
        const { store } = await overlayFolder(project, await openStore(project, lifetime), "stored");
        const engine = openEngine(project, lifetime, store, await openModels(project, lifetime));
        const line = new DirectLine(TERMINAL.platform, store.feeds);
        await engine.prepare();
        await engine.serve(line);

        for await (const text of process.stdin.isTTY ? typedLines() : inputLines()) {
          if (text.trim() === "") continue;
          const content = { kind: "text" as const, text };
          const { markdown, report } = await line.converse({ id: randomId(), address: TERMINAL, sender, content });
          print(json ? JSON.stringify({ reply: markdown, ...report }) : `${renderReply(markdown)}\n`);
        }
      }),
    );
}

async function* typedLines(): AsyncIterable<string> {
  note("Ask in your own words. !help lists your skills, and Ctrl-D leaves.");
  const prompt = styled("cyan", "> ", process.stderr);
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt });
  let open = true;
  terminal.once("close", () => {
    open = false;
    note("");
  });
  terminal.prompt();
  for await (const text of terminal) {
    yield text;
    if (open) terminal.prompt();
  }
}
