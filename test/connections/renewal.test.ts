import { findProgram, startPostgres, startRedis } from "@skillway/testkit";
import { expect, onTestFinished, test } from "vitest";
import { useProject } from "../cli/support.ts";
import { BALANCE, connect, execute, SETTINGS, startHr } from "./support.ts";

async function serving(variable, start) {
  const server = await start();
  onTestFinished(server.close);
  return { [variable]: server.url, SKILLWAY_ENCRYPTION_KEY: "the same on every instance" };
}

const STORES = [
  { name: "SQLite", open: async () => ({}) },
  { name: "Redis", program: "redis-server", open: () => serving("REDIS_URL", startRedis) },
  { name: "PostgreSQL", program: "postgres", open: () => serving("DATABASE_URL", startPostgres) },
];

test.for(STORES)(
  "a refresh under load on two instances happens once, on $name",
  async ({ program, open }, { skip }) => {
    skip(program !== undefined && !findProgram(program), `${program} isn't installed`);
    const hr = await startHr();
    const project = await useProject({
      files: { "skillway.yaml": SETTINGS, ...BALANCE },
      env: { ...hr.env, ...(await open()) },
    });
    const instances = [await project.start(), await project.start()];
    const load = async () => {
      const calls = Array.from({ length: 40 }, (_, index) => execute(instances[index % 2], "leave-balance", "ada"));
      return new Set((await Promise.all(calls)).map(({ body }) => body.output?.days ?? body.error));
    };
    // Long enough for both instances to want the new token.
    hr.beforeRefresh = () => new Promise((resolve) => setTimeout(resolve, 300));

    // Her first token has run out by the time that it is kept.
    hr.lifetime = 0.001;
    await connect(instances[0], "ada");
    hr.lifetime = 3600;
    expect(await load()).toEqual(new Set([12]));
    expect(hr.grants).toEqual(["authorization_code", "refresh_token"]);

    hr.end("ada", "access");
    expect(await load()).toEqual(new Set([12]));
    expect(hr.grants).toEqual(["authorization_code", "refresh_token", "refresh_token"]);

    if (program) {
      const withoutKey = project.start({ env: { SKILLWAY_ENCRYPTION_KEY: "" } });
      await expect(withoutKey).rejects.toThrow("SKILLWAY_ENCRYPTION_KEY must be set");
    }
  },
);
