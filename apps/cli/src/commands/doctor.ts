import type { Diagnosis } from "@skillway/core/adapter-kit";
import { examine } from "../doctor/examine.ts";
import { inert, styled } from "../terminal/style.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { jsonOption, type Program } from "./options.ts";

type Finding = Diagnosis & { check: string };

const COLOURS = { ok: "green", warning: "yellow", failed: "red" } as const;
const WIDTHS = { status: 9, check: 12 };

export function doctorCommand(program: Program, terminal: Terminal): void {
  program
    .command("doctor")
    .description("check the settings, store, skills, models and platforms, and say how to mend them")
    .addOption(jsonOption())
    .action(async ({ json }) => {
      const findings: Finding[] = [];
      for await (const [check, found] of examine(program.opts().dir, terminal)) {
        const fresh = found.map((each) => ({ check, ...each }));
        findings.push(...fresh);
        if (!json && fresh.length > 0) terminal.print(fresh.map(describe).join("\n"));
      }
      const count = (wanted: Finding["status"]) => findings.filter(({ status }) => status === wanted).length;
      if (count("failed") > 0) terminal.exitStatus = 1;
      if (json) terminal.printJson({ ok: count("failed") === 0, findings });
      else terminal.print(`\nFailures: ${count("failed")}. Warnings: ${count("warning")}.`);
    });
}

function describe({ status, check, message }: Finding): string {
  const text = inert(message).replaceAll("\n", `\n${" ".repeat(WIDTHS.status + WIDTHS.check)}`);
  return styled(COLOURS[status], status.padEnd(WIDTHS.status)) + check.padEnd(WIDTHS.check) + text;
}
