import { expect, it } from "vitest";
import { Lifetime } from "./lifetime.ts";

it("closes the last first, goes on past a failure, and closes what opens too late", async () => {
  const [lifetime, closed] = [new Lifetime(), []];
  lifetime.defer(() => closed.push("store"));
  lifetime.defer(() => Promise.reject(new Error("stuck")));
  lifetime.defer(() => closed.push("port"));
  await expect(lifetime.end()).rejects.toThrow("stuck");
  lifetime.defer(() => closed.push("model"));
  expect(closed).toEqual(["port", "store", "model"]);
});
