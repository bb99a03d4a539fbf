import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Env, type Launched, launchInProcess, launchProcess } from "./launch.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));

type Files = Record<string, string | Uint8Array>;

export const API_KEY = "test-api-key";
export const ADMIN_TOKEN = "test-admin-token";

/** All that the program inherits: what finds its interpreters and its model, and none of the developer's keys. */
const INHERITED = /^(PATH|HOME|TMPDIR|XDG_CACHE_HOME|HF_ENDPOINT|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|PYENV_\w+)$/;

export interface ProjectOptions {
  files?: Files;
  /** Adds the checkout's skills and settings, with the packages that they use. */
  bundled?: boolean;
  /** Gives the bundled knowledge base the real docs, which take long to embed and quote many of the tests' messages. */
  docs?: boolean;
  /** Routing runs on keywords unless this sets SKILLWAY_EMBEDDINGS, to "" for the default model. */
  env?: Env;
  /** Gives each command a process of its own. It costs a second, so it is for tests of kills, exits and globals. */
  executable?: boolean;
}

/** A project folder of its own, driven through the built `skillway` command. */
export async function createProject(options: ProjectOptions = {}) {
  const { files = {}, bundled = false, docs = false, env: shared = {}, executable = false } = options;
  const dir = await mkdtemp(join(tmpdir(), "skillway-test-"));
  const running = new Set<Launched>();

  async function write(more: Files) {
    for (const [path, content] of Object.entries(more)) {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await writeFile(join(dir, path), content);
    }
  }

  function launch(args: string[], env: Env = {}) {
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name)));
    const all: Env = { ...inherited, USER: "tester", TZ: "UTC", SKILLWAY_EMBEDDINGS: "none", ...shared, ...env };
    // Node reads these two as it starts, so in this process they would silently do nothing.
    const needsProcess = executable || "NODE_OPTIONS" in all || all.TZ !== "UTC";
    const command = (needsProcess ? launchProcess : launchInProcess)([...args, "--dir", dir], all);
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      command[name].setEncoding("utf8").on("data", (text) => {
        printed[name] += text;
      });
    }
    running.add(command);
    return { ...command, printed, ended: command.status.then((status) => ({ status, ...printed })) };
  }

  function run(args: string[], { input = "", env = {} }: { input?: string; env?: Env } = {}) {
    const { stdin, ended } = launch(args, env);
    stdin.on("error", () => {}).end(input);
    return ended;
  }

  async function start({ command = "start", port = "0", args = [] as string[], env = {} as Env } = {}) {
    const keys = { SKILLWAY_API_KEY: API_KEY, SKILLWAY_ADMIN_TOKEN: ADMIN_TOKEN };
    const { stdout, pid, signal, printed, ended } = launch([command, "--port", port, ...args], { ...keys, ...env });
    const link = await new Promise<URL>((resolve, reject) => {
      stdout.on("data", () => {
        const [found] = printed.stdout.match(/http\S+\/sign-in\?token=\S+(?=\n)/) ?? [];
        if (found) resolve(new URL(found));
      });
      ended.then(({ stderr }) => reject(new Error(`The server ended before it was ready:\n${stderr}`)), reject);
    });

    /** Uses the admin token or the API key, as the path needs. */
    async function request(method: string, path: string, body?: unknown) {
      const authorization = `Bearer ${path.startsWith("/v1/admin") ? ADMIN_TOKEN : API_KEY}`;
      const response = await fetch(link.origin + path, {
        method,
        headers: { authorization },
        body: JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    }

    return {
      url: link.origin,
      port: link.port,
      /** Signs the operator in, once. */
      link: link.href,
      pid,
      printed,
      request,
      /** One turn through `/v1/turns`. */
      async say(text: string, fields: object = {}) {
        return (await request("POST", "/v1/turns", { conversation: "test", caller: { id: "1" }, text, ...fields }))
          .body;
      },
      stop(name: NodeJS.Signals = "SIGTERM") {
        signal(name);
        return ended;
      },
    };
  }

  async function remove() {
    for (const command of running) command.end();
    await Promise.allSettled([...running].map(({ status }) => status));
    await rm(dir, { recursive: true, force: true });
  }

  if (bundled) {
    for (const name of ["skills", "skillway.yaml", docs ? "docs" : "docs/images"])
      await cp(join(root, name), join(dir, name), { recursive: true });
    await symlink(join(root, "node_modules"), join(dir, "node_modules"), "junction");
    if (!docs) await write({ "docs/canaries.md": "# Canaries\n\nA canary that fails more often gets a rollback." });
  }
  await write(files);
  return { dir, write, launch, run, start, remove };
}

export type TestProject = Awaited<ReturnType<typeof createProject>>;
export type TestServer = Awaited<ReturnType<TestProject["start"]>>;
