// A static host like GitHub Pages: under a sub-path, with no special headers.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The build under test: `$MANCALA_DIST`, or the checkout's `dist/`. */
export const DIST = resolve(
  process.env.MANCALA_DIST ?? fileURLToPath(new URL("../../../../dist", import.meta.url))
);

const BASE = "/games/mancala/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Answers at once, and forbids caching, so that only the service worker can keep the site offline. */
function sendAtOnce(response, type, body) {
  response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}

/**
 * Serves `folder` on a free loopback port. Returns its `url`, the paths of the `requests` so far,
 * `stop()`, and the `folder`, which can be reassigned to deploy another build.
 */
export async function serve(folder = DIST, send = sendAtOnce) {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} holds no build`);
  const site = { folder, requests: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const path = pathname.slice(BASE.length) || "index.html";
    site.requests.push(path);
    const body =
      pathname.startsWith(BASE) && (await readFile(join(site.folder, path)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    send(response, TYPES[extname(path)] ?? "application/octet-stream", body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.stop = () =>
    new Promise((stopped) => {
      server.close(stopped);
      server.closeAllConnections();
    });
  return site;
}

/** A port for a program that cannot be asked to choose one itself. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
