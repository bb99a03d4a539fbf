import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline, Transform } from "node:stream";
import { TLSSocket } from "node:tls";
import { openLoopback } from "@skillway/testkit";
import { onTestFinished } from "vitest";

export const PASSWORD = "p@ss/w0rd:x";
const CREDENTIALS = `Basic ${btoa(`ada:${PASSWORD}`)}`;

/**
 * A loopback address as it is known behind the proxy: http://127.0.0.1:40001 is https://40001.via.test. No such name
 * resolves, so a request that skips the proxy fails. The two are equally long, so they can be swapped in any stream.
 */
export const outside = (text) =>
  text
    .replace(/http:\/\/127\.0\.0\.1:(\d{5})/g, "https://$1.via.test")
    .replace(/ws:\/\/127\.0\.0\.1:(\d{5})/g, "wss://$1.wss.test");

/** A company's proxy. It wants a password, and opens TLS with a certificate of its own. */
export async function startProxy() {
  const folder = mkdtempSync(join(tmpdir(), "skillway-proxy-"));
  const [keyFile, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=proxy".split(" ");
  const names = ["-addext", "subjectAltName=DNS:*.via.test,DNS:*.wss.test,IP:127.0.0.1"];
  execFileSync("openssl", [...kind, ...names, "-keyout", keyFile, "-out", certificate], { stdio: "ignore" });
  const identity = { key: readFileSync(keyFile), cert: readFileSync(certificate) };

  const { server, origin, close } = await openLoopback();
  const tunnels = new Set();
  const address = origin.replace("//", `//ada:${encodeURIComponent(PASSWORD)}@`);
  const proxy = {
    origin,
    certificate,
    identity,
    env: { HTTPS_PROXY: address, HTTP_PROXY: address, NODE_EXTRA_CA_CERTS: certificate },
    /** The method and path of each request that it carried. */
    seen: [],
    refusesSockets: false,
    cut() {
      for (const tunnel of tunnels) tunnel.destroy();
    },
  };
  const portIn = (target) => /^(?:http:\/\/)?(\d+)\.(via|wss)\.test\b/.exec(target)?.[1];
  const statusFor = ({ url, headers }) =>
    headers["proxy-authorization"] !== CREDENTIALS
      ? 407
      : portIn(url) && !(proxy.refusesSockets && url.includes(".wss."))
        ? 200
        : 403;

  server.on("request", (asked, response) => {
    const status = statusFor(asked);
    if (status !== 200) return response.writeHead(status).end();
    const { method, url, headers } = asked;
    proxy.seen.push(`${method} ${url}`);
    const options = { method, headers, host: "127.0.0.1", port: portIn(url), path: new URL(url).pathname };
    asked.pipe(request(options, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers))));
  });
  server.on("connect", (asked, socket) => {
    socket.on("error", () => {});
    const status = asked.url.endsWith(":443") ? statusFor(asked) : 403;
    if (status !== 200) return socket.end(`HTTP/1.1 ${status} No\r\n\r\n`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const near = new TLSSocket(socket, { isServer: true, ...identity });
    const port = portIn(asked.url);
    const inwards = rewriting((text) => {
      proxy.seen.push(...(text.match(/^[A-Z]+ \/[^ ?]*/) ?? []));
      return text.replace(/^host: .*/im, `host: 127.0.0.1:${port}`);
    });
    tunnels.add(near);
    pipeline(near, inwards, connect(port, "127.0.0.1"), rewriting(outside), near, () => {});
  });
  onTestFinished(() => {
    proxy.cut();
    rmSync(folder, { recursive: true });
    return close();
  });
  return proxy;
}

const rewriting = (change) =>
  new Transform({ transform: (chunk, _, done) => done(null, Buffer.from(change(chunk.toString("latin1")), "latin1")) });

export async function use(starting) {
  const started = await starting;
  onTestFinished(() => started.close());
  return started;
}
