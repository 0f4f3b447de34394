// What a series of episodes shares: a browser, the site and a relay, all on this machine.

import { startRelay } from "../support/relay.js";
import { DIST, serve } from "../support/server.js";
import { Browser } from "./browser.js";

export async function openStage() {
  const relay = await startRelay();
  const site = await serve(DIST, (response, type, body) => {
    // The site's own list of relays is replaced, so that no invitation can name a public one.
    const ownRelay = () =>
      String(body).replace(/data-relays="[^"]*"/, `data-relays="${relay.url}"`);
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" });
    response.end(type.startsWith("text/html") ? ownRelay() : body);
  });
  relay.isRunning = true;
  return { browser: new Browser(), site, relay };
}

export async function closeStage({ browser, site, relay }) {
  await Promise.all([browser.close(), site.stop(), relay.kill()]);
}
