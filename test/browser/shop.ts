import { once } from "node:events";
import { createServer } from "node:http";
import { SignJWT } from "jose";
import { afterAll, beforeAll, beforeEach } from "vitest";

export const WEB_SECRET = "the test's web secret";

/** Rules that would ruin a widget that they could reach. */
const CSS = "html { font-size: 40px } * { color: purple !important } button, iframe, dialog, svg { display: none }";

/** A site that embeds the widget under a strict policy. As `localhost`, it is another site than Skillway's 127.0.0.1. */
export function useShop(skillway: () => string) {
  const shop = {
    origin: "",
    user: undefined,
    secret: WEB_SECRET,
    lifetime: 600,
    json: false,
    broken: false,
    /** The token endpoint waits for this. */
    delay: undefined,
    tokensGiven: 0,
  };
  const { origin, ...defaults } = shop;

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, shop.origin);
    if (pathname === "/shop.css") return response.writeHead(200, { "content-type": "text/css" }).end(CSS);
    if (pathname === "/token") {
      await shop.delay;
      if (shop.broken || !shop.user) return response.writeHead(shop.broken ? 500 : 401).end();
      shop.tokensGiven++;
      const jwt = new SignJWT(shop.user).setProtectedHeader({ alg: "HS256" }).setExpirationTime(`${shop.lifetime}s`);
      const token = await jwt.sign(new TextEncoder().encode(shop.secret));
      return response.end(shop.json ? JSON.stringify({ token }) : token);
    }
    const data = Object.entries({ title: "Help", "token-url": "/token", ...Object.fromEntries(searchParams) });
    const attributes = data.map(([name, value]) => `data-${name}="${value}"`).join(" ");
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": `default-src 'self'; script-src ${skillway()}; frame-src ${skillway()}; require-trusted-types-for 'script'`,
    });
    response.end(`<!doctype html><html lang="en"><title>Shop</title><link rel="stylesheet" href="/shop.css">
      <meta name="viewport" content="width=device-width"><main><h1>Shop</h1><input aria-label="Search"></main>
      <script src="${skillway()}/widget.js" ${attributes} async></script>`);
  });

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    shop.origin = `http://localhost:${server.address().port}`;
  });
  beforeEach(() => void Object.assign(shop, defaults));
  afterAll(() => void server.close());
  return shop;
}
