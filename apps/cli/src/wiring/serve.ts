import { isIPv6 } from "node:net";
import { listen } from "@skillway/server";
import type { Project } from "../project/project.ts";
import { print, styled } from "../terminal/output.ts";
import type { Lifetime } from "./lifetime.ts";
import type { Service } from "./service.ts";

/** Takes the port, and gives the origin at which this machine's browser finds it. */
export async function bind(project: Project, lifetime: Lifetime, service: Service, port?: number): Promise<string> {
  const { HOST: host, PORT } = project.variables;
  const listener = await listen(service.app, { host, port: port ?? PORT });
  lifetime.defer(() => {
    service.drain();
    return listener.close();
  });
  const reachable = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${listener.port}`;
}

export async function announce({ engine, chat, platforms }: Service, origin: string): Promise<void> {
  const { size } = (await engine.registry.catalogue()).histories;
  print(`Skillway serves ${size} ${size === 1 ? "skill" : "skills"} on ${platforms.join(", ")} at ${origin}`);
  print(`Sign in as the operator (the link works once): ${styled("bold", origin + (await chat.signInPath()))}`);
}

/** Resolves at the first SIGINT or SIGTERM. A second one ends the process at once. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      resolve();
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}
