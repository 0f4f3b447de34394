// A development build's sw.js. If a release build was served at this address before, its service
// worker would go on showing that build; this one replaces it, removes itself and reloads the page.

const successor = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @returns {Promise<void>} */
async function retire() {
  await successor.registration.unregister();
  for (const client of await successor.clients.matchAll({ type: "window" })) {
    // Navigating to the same address with a fragment would not load anything.
    await client.navigate(client.url.replace(/#.*/, ""));
  }
}

successor.addEventListener("install", () => successor.skipWaiting());
successor.addEventListener("activate", (event) => event.waitUntil(retire()));
