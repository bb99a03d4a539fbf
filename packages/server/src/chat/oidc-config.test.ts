import { Network } from "@skillway/core/network";
import { expect, test } from "vitest";
import { oidcConfig } from "./oidc-config.ts";

const env = {
  OIDC_ISSUER: "https://id.example.com/realms/staff",
  OIDC_CLIENT_ID: "skillway",
  OIDC_CLIENT_SECRET: " secret\n",
  SKILLWAY_URL: "https://bot.example.com/",
};

test("it is off until one of its own variables is set", () => {
  expect(oidcConfig({ SKILLWAY_URL: env.SKILLWAY_URL, OIDC_ISSUER: "" })).toBeUndefined();
  expect(oidcConfig(env)).toEqual({
    issuer: env.OIDC_ISSUER,
    clientId: "skillway",
    clientSecret: "secret",
    publicUrl: "https://bot.example.com",
    network: expect.any(Network),
  });
});

test.each([
  ...Object.keys(env).map((name) => [name, ""]),
  ["OIDC_ISSUER", "id.example.com"],
  ["OIDC_ISSUER", "http://id.example.com"],
  ["OIDC_ISSUER", "http://localhost.example.com"],
  ["SKILLWAY_URL", "localhost:3000"],
  ["SKILLWAY_URL", "https://example.com/bot"],
])("%s=%j is refused by name", (name, value) => {
  expect(() => oidcConfig({ ...env, [name]: value })).toThrow(
    expect.objectContaining({ code: "INVALID_SETTINGS", message: expect.stringMatching(`^${name} `) }),
  );
});
