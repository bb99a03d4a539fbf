import { parseSettings } from "@skillway/core";
import { expect, test } from "vitest";

const TEXT = "roles:\n  支持: [orders:read]\nmembers:\nmerge:\n  quiet: 2s\n";
const fromWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

test("settings get their defaults, and read the same when saved on Windows", () => {
  expect(parseSettings(TEXT)).toMatchObject({ roles: { 支持: ["orders:read"] }, merge: { settle: 250, quiet: 2000 } });
  expect(parseSettings(fromWindows(TEXT))).toEqual(parseSettings(TEXT));
});

test.each([
  ["  settle: 250", "6: merge.settle: must be a duration"],
  ["rolez: {}", "6: rolez: unknown key"],
  ["defaults: { timezone: Mars }", "6: defaults.timezone: must be an IANA time zone"],
  ["pins:\n  slack: { menu: newest }", "7: pins.slack.menu: must be a semver range"],
])("%j gets its file, line and cause", (line, cause) => {
  expect(() => parseSettings(fromWindows(TEXT + line))).toThrow(`skillway.yaml:${cause}`);
});
