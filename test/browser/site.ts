import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findProgram } from "@skillway/testkit";
import { type Browser, type BrowserContextOptions, chromium as launcher } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { ChatPage } from "./chat-page.ts";

export const chromium = findProgram("chromium");

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The built program serving a copy of the bundled skills and these files, for the tests of one suite. */
export function useSite(files: Record<string, string> = {}) {
  let dir: string;
  let browser: Browser;
  let server: Awaited<ReturnType<typeof start>>;
  let linkUsed = false;

  beforeAll(async () => {
    dir = await mkdtemp(join(tmpdir(), "skillway-browser-"));
    await cp(join(root, "skills"), join(dir, "skills"), { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await writeFile(join(dir, path), text);
    }
    browser = await launcher.launch({ executablePath: chromium });
    server = await start(dir, "0");
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    await rm(dir, { recursive: true, force: true });
  });

  async function restart(meanwhile?: () => Promise<void>) {
    await server.stop();
    try {
      await meanwhile?.();
    } finally {
      server = await start(dir, server.link.port);
      linkUsed = false;
    }
  }

  const visit = (options?: BrowserContextOptions, url = server.link.origin) => ChatPage.open(browser, url, options);

  return {
    visit,
    restart,
    get link() {
      return server.link.href;
    },
    /** Only a start prints a link, so a second sign-in takes a restart. */
    async signIn(options?: BrowserContextOptions) {
      if (linkUsed) await restart();
      linkUsed = true;
      return visit(options, server.link.href);
    },
  };
}

async function start(dir: string, port: string) {
  const { PATH, HOME } = process.env;
  const program = join(root, "dist/skillway.js");
  const child = spawn(process.execPath, [program, "start", "--port", port, "--dir", dir], { env: { PATH, HOME } });
  const exited = once(child, "exit");
  let printed = "";
  const link = await new Promise<URL>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        printed += chunk;
        const found = printed.match(/(http\S+\/sign-in\?token=[\w-]+)[^\w-]/)?.[1];
        if (found) resolve(new URL(found));
      });
    }
    exited.then(() => reject(new Error(`The server ended before it printed a link:\n${printed}`)));
  });
  return {
    link,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
