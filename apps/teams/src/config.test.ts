import { expect, it } from "vitest";
import { teamsConfig } from "./config.ts";

const real = {
  TEAMS_APP_ID: "11111111-2222-4333-8444-555555555555",
  TEAMS_APP_PASSWORD: "a~secret",
  TEAMS_TENANT_ID: "AAAAAAAA-2222-4333-8444-555555555555",
};
const emulatedTenant = { TEAMS_TENANT_ID: "eeeeeeee-eeee-eeee-eeee-eeeeeeeeeeee" };

it("is off when no variable is set", () => {
  expect(teamsConfig({ TEAMS_APP_ID: " ", PORT: "3000" })).toBeUndefined();
});

it("signs in to its own tenant and trusts Microsoft's keys", () => {
  expect(teamsConfig(real)).toMatchObject({
    tokenUrl: "https://login.microsoftonline.com/aaaaaaaa-2222-4333-8444-555555555555/oauth2/v2.0/token",
    openIdUrl: "https://login.botframework.com/v1/.well-known/openidconfiguration",
    emulated: false,
  });
});

it.each([
  [{ TEAMS_APP_ID: undefined }, "TEAMS_APP_ID is not set"],
  [{ TEAMS_APP_PASSWORD: "" }, "TEAMS_APP_PASSWORD is not set"],
  [{ TEAMS_TENANT_ID: undefined }, "TEAMS_TENANT_ID is not set"],
  [{ TEAMS_APP_ID: "wren" }, "TEAMS_APP_ID is not a GUID"],
  [{ TEAMS_TENANT_ID: "common" }, "TEAMS_TENANT_ID is not a GUID"],
  [{ TEAMS_APP_PASSWORD: real.TEAMS_APP_ID }, "TEAMS_APP_PASSWORD holds an ID"],
  [{ TEAMS_EMULATOR_URL: "http://127.0.0.1:4000" }, "TEAMS_EMULATOR_URL is only for tests"],
  [emulatedTenant, "TEAMS_EMULATOR_URL is not set"],
  [{ ...emulatedTenant, TEAMS_EMULATOR_URL: "http://127.0.0.1:80@example.com" }, "TEAMS_EMULATOR_URL must"],
  [{ ...emulatedTenant, TEAMS_EMULATOR_URL: "https://example.com" }, "TEAMS_EMULATOR_URL must"],
])("names the variable at fault in %j", (changed, words) => {
  expect(() => teamsConfig({ ...real, ...changed })).toThrow(
    expect.objectContaining({ code: "INVALID_SETTINGS", message: expect.stringContaining(words) }),
  );
});
