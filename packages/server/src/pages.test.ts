import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { pageRoutes } from "./pages.ts";

const SCRIPT = 'self.boot("注文",\n1)';
const FILES = {
  "secret.html": "outside",
  "out/index.html": `<script src="/a.js" async=""></script><script>${SCRIPT}</script>chat`,
  "out/admin.html": "console",
  "out/admin/tree.txt": "beside the page",
  "out/_next/static/a1.js": "code",
};

const folder = mkdtempSync(join(tmpdir(), "skillway-pages-"));
for (const [name, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}
afterAll(() => rmSync(folder, { recursive: true }));
const pages = pageRoutes(join(folder, "out"));

it.each([
  ["/", "out/index.html", "no-cache"],
  ["/admin", "out/admin.html", "no-cache"],
  ["/admin/", "out/admin.html", "no-cache"],
  ["/_next/static/a1.js", "out/_next/static/a1.js", "public, max-age=31536000, immutable"],
])("serves %s from %s", async (path, file, caching) => {
  const response = await pages.request(path);
  expect([await response.text(), response.headers.get("cache-control")]).toEqual([FILES[file], caching]);
});

it("allows a page's own inline scripts and no others", async () => {
  const policy = (await pages.request("/")).headers.get("content-security-policy").split("; ");
  expect(policy).toContain(`script-src 'self' 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`);
  expect(policy).toContain("frame-ancestors 'self'");
});

it.each(["/missing", "/../secret", "/..%2fsecret.html", "/%00"])("finds nothing at %s", async (path) => {
  expect((await pages.request(path)).status).toBe(404);
});
