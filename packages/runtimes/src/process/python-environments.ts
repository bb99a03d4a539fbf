import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Bundle, entryOf, type Logger, MINUTE, messageOf, type Skill } from "@skillway/core";
import { REQUIREMENTS } from "../layout.ts";
import { type Environment, sharedEnvironment } from "./environment.ts";
import { removeFolder, unpack } from "./unpack.ts";

const LONGEST_INSTALL = 10 * MINUTE;
const INTERPRETER = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
/** What tells pip of a company's index. A package's build script runs too, so it gets no other secret. */
const FOR_PIP = /^(PIP_\w+|HOME|USERPROFILE|APPDATA|XDG_\w+_HOME|NETRC|TMPDIR)$/;

/** A virtual environment for each version that has a requirements.txt, built once and kept on disk. */
export class PythonEnvironments {
  readonly #interpreters = new Map<string, Promise<string>>();

  constructor(private readonly options: { folder: string; env: Environment; logger: Logger }) {}

  /** The program that runs a skill: `base`, unless it has packages. A failed install is tried again by the next call. */
  interpreterFor(skill: Skill, base: string, bundle: () => Promise<Bundle>): Promise<string> {
    let interpreter = this.#interpreters.get(skill.hash);
    if (!interpreter) {
      interpreter = this.#find(skill, base, bundle);
      this.#interpreters.set(skill.hash, interpreter);
      interpreter.catch(() => this.#interpreters.delete(skill.hash));
    }
    return interpreter;
  }

  /** Lets installs finish, or a command that ends sooner than they do would never get its packages. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#interpreters.values());
  }

  async #find(skill: Skill, base: string, fetchBundle: () => Promise<Bundle>): Promise<string> {
    const home = join(this.options.folder, `${skill.name}-${skill.hash.slice(0, 16)}`);
    const interpreter = join(home, INTERPRETER);
    if (existsSync(interpreter)) return interpreter;
    const bundle = await fetchBundle();
    if (!Object.hasOwn(bundle.sources, REQUIREMENTS)) return base;

    this.options.logger.info({}, `Installing the Python packages of ${skill.name} ${skill.version}.`);
    await mkdir(this.options.folder, { recursive: true });
    const { folder: cwd } = await unpack(bundle, entryOf(skill));
    // Renamed into place, so that neither a crash nor another instance leaves half an environment there.
    const draft = await mkdtemp(`${home}.`);
    try {
      await this.#run(base, ["-m", "venv", draft], cwd);
      const install = ["install", "--no-input", "--disable-pip-version-check", "--quiet", "-r", REQUIREMENTS];
      await this.#run(join(draft, INTERPRETER), ["-m", "pip", ...install], cwd);
      if (existsSync(interpreter)) return interpreter;
      // What is there has lost its interpreter, as after an upgrade of Python.
      await removeFolder(home);
      await rename(draft, home);
      return interpreter;
    } finally {
      await Promise.all([cwd, draft].map(removeFolder));
    }
  }

  async #run(program: string, args: string[], cwd: string): Promise<void> {
    const { env: all } = this.options;
    const forPip = Object.entries(all).filter(([name]) => FOR_PIP.test(name));
    const env = { ...sharedEnvironment(all), ...Object.fromEntries(forPip) };
    // Isolated, or a file of the skill's such as `random.py` would stand in for the library's.
    await promisify(execFile)(program, ["-I", ...args], { cwd, env, timeout: LONGEST_INSTALL }).catch((error) => {
      const lastWords = `${error.stdout}${error.stderr}`.trim().split("\n").slice(-4).join(" ");
      const cause = error.code === "ENOENT" ? `${program} is not on PATH` : lastWords || messageOf(error);
      throw new Error(`The packages in ${REQUIREMENTS} couldn't be installed: ${cause}`, { cause: error });
    });
  }
}
