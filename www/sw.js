// Keeps one whole version of the site for use offline. The build defines VERSION and FILES above
// this, so any change to the site changes this script, which is how browsers learn of an update.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;

// Other sites share the origin and its caches, so ours are named after our address.
const PREFIX = `mancala ${scope} `;
const CACHE = PREFIX + VERSION;

// The files are stored in stages, because on a first visit the computer's first move waits for some.
const STAGES = [
  // The engine, which the page is downloading already, has the connection to itself.
  /\/worker[^/]*$/,
  // While the few other files outside the data folders come, the engine can fetch its network.
  /^(?!app-\w+\/.+\/)/,
  /./,
];

/**
 * Every file but those of the languages that were never used here. www/language.js records each
 * language that is used, as an empty entry in a cache of its own.
 * @returns {Promise<string[]>}
 */
async function wantedPaths() {
  const name = "mancala-languages";
  const records = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
  const used = [`${scope}texts/en/`, ...records.map(({ url }) => url)];
  return Object.keys(FILES).filter((path) => {
    const folder = /texts\/[^/]+\//.exec(path);
    return !folder || used.includes(scope + folder[0]);
  });
}

/**
 * Adds the files of a language that has come into use.
 * @returns {Promise<void>}
 */
async function storeLanguages() {
  const cache = await caches.open(CACHE);
  for (const path of (await wantedPaths()).filter((each) => each.includes("/texts/"))) {
    if (!(await cache.match(path))) await cache.put(...(await download(path)));
  }
}

/**
 * Stores every file or none. The digests refuse a mixture of two versions, which a host can serve
 * for some minutes after a deploy.
 * @returns {Promise<void>}
 */
async function precache() {
  const paths = await wantedPaths();
  /** @type {Map<string, Response>} */
  const files = new Map();
  for (const stage of STAGES) {
    const due = paths.filter((path) => stage.test(path) && !files.has(path));
    for (const [path, file] of await Promise.all(due.map(download))) files.set(path, file);
  }
  const cache = await caches.open(CACHE);
  // The page goes in last, because `answer` takes it as the sign that the rest is there.
  const store = (/** @type {string} */ path) =>
    cache.put(path, /** @type {Response} */ (files.get(path)));
  await Promise.all(paths.filter((path) => path !== "./").map(store));
  await store("./");
}

/**
 * Fetches and checks a file. A packed one is unpacked now, once, and not at every start.
 * @param {string} path
 * @returns {Promise<[string, Response]>}
 */
async function download(path) {
  const cache = isVersioned(path) ? "default" : "reload";
  const response = await fetch(path, { integrity: FILES[path], cache, priority: "low" });
  if (!path.endsWith(".wasm.lzma")) return [path, response];
  const headers = { "Content-Type": "application/wasm", [UNPACKED]: "true" };
  return [path, new Response(await unpack(response), { headers })];
}

/**
 * Whether a path names its content, so that any copy of it is the right one.
 * @param {string} path
 * @returns {boolean}
 */
function isVersioned(path) {
  return path.startsWith("app-");
}

/**
 * Deletes the older versions, unless a tab still runs one, and begins to serve the open pages.
 * @returns {Promise<void>}
 */
async function takeOver() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  // A second tab goes on playing the old version, and may need to restart its engine.
  if (windows.filter(({ url }) => url.startsWith(scope)).length <= 1) {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
  }
  await worker.clients.claim();
}

/**
 * The stored copy of a file, or else the host's.
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function answer(event, path) {
  const where = isVersioned(path) ? {} : { cacheName: CACHE };
  const stored = await caches.match(path, where).catch(() => undefined);
  if (stored) return stored;
  // The browser has emptied the cache. If it cannot be refilled now, the next visit tries again.
  if (path === "./") event.waitUntil(precache().catch(() => {}));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "update") event.waitUntil(worker.skipWaiting());
  // If that fails, the page asks again at its next start.
  if (event.data === "languages") event.waitUntil(storeLanguages().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length).replace(/[?#].*/, "");
  const path = file === "" || file === "index.html" ? "./" : file;
  if (Object.hasOwn(FILES, path) || isVersioned(path)) event.respondWith(answer(event, path));
});
