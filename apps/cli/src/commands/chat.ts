import { type Address, DirectLine, type DirectReply, type Envelope, messageOf, randomId } from "@skillway/core";
import { operatorOf } from "../project/operator.ts";
import { openProject } from "../project/project.ts";
import { saveFiles, sendFile, splitOffPaths } from "../terminal/files.ts";
import { renderReply } from "../terminal/markdown.ts";
import { withHeartbeat } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { openEngine } from "../wiring/engine.ts";
import { during } from "../wiring/lifetime.ts";
import { openModels } from "../wiring/models.ts";
import { openStore } from "../wiring/store.ts";
import { overlayFolder } from "../wiring/working-copies.ts";
import { jsonOption, type Program, roleOption } from "./options.ts";
import { seeThrough } from "./see-through.ts";

const TERMINAL: Address = { platform: "cli", tenant: "", channel: "terminal", shared: false };
const GREETING = "Ask in your own words. !help lists your skills, @PATH attaches a file, and Ctrl-D leaves.";

export function chatCommand(program: Program, terminal: Terminal): void {
  program
    .command("chat")
    .description("chat in the terminal, a message a line")
    .option("--email <address>", "your address, by which an approver is known to be someone else")
    .addOption(roleOption())
    .addOption(jsonOption())
    .action(({ email, as: role, json }) =>
      during(async (lifetime) => {
        const project = openProject(program.opts().dir, terminal);
        const sender = { ...operatorOf(project, role), email };
        const { store } = await overlayFolder(project, await openStore(project, lifetime), "stored");
        const engine = openEngine(project, lifetime, store, await openModels(project, lifetime));
        const line = new DirectLine(TERMINAL.platform, store.feeds);
        await withHeartbeat(project, "Indexing the skills", engine.prepare());
        await engine.serve(line);

        const show = ({ markdown, report }: DirectReply) => {
          terminal.print(json ? JSON.stringify({ reply: markdown, ...report }) : `${renderReply(markdown)}\n`);
          return saveFiles(engine, terminal, report.files);
        };
        const leaving = new AbortController();
        lifetime.defer(() => leaving.abort());
        const underWay: { call: Envelope; shown: Promise<void> }[] = [];

        for await (const typed of terminal.promptedLines(GREETING)) {
          if (typed.trim() === "") continue;
          const { text, paths } = splitOffPaths(typed);
          const sending = Promise.all(paths.map((path) => sendFile(engine, sender, path)));
          const files = await sending.catch((error) => terminal.note(`${messageOf(error)} The message wasn't sent.`));
          if (!files) continue;
          const content = { kind: "text" as const, text, files };
          const reply = await line.converse({ id: randomId(), address: TERMINAL, sender, content });
          await show(reply);
          for (const call of reply.report.calls.filter(({ status }) => status === "pending"))
            underWay.push({ call, shown: line.outcome(call.request_id, leaving.signal).then(show) });
        }

        for (const { call, shown } of underWay) {
          const { skill, params, request_id: requestId } = call;
          const { status } = await seeThrough(engine, { skill, params, requestId, account: sender, platform: "cli" });
          if (status === "pending")
            terminal.note(`${skill} still awaits approval. If it is given, the next chat carries it out.`);
          else await shown;
        }
      }),
    );
}
