// Gives the protocol of online play its sockets, timer and storage. The build puts this after the
// glue of crates/online's wasm, within a function, and defines ONLINE_WASM. It is fetched only for
// an online game.

/** The prefix that crates/web/src/storage/shelves.rs gives every key. */
const SHELF = "mancala.";

/**
 * The result of using `localStorage`, or `otherwise` where that is blocked or full.
 * @template T
 * @param {() => T} use
 * @param {T} otherwise
 * @returns {T}
 */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/* exported device */

/** For crates/online/src/bin/online.rs. */
const device = {
  /** @param {string} key */
  get: (key) => attempt(() => localStorage.getItem(SHELF + key), null),
  /** @param {string} key @param {string} text */
  set: (key, text) =>
    attempt(() => {
      localStorage.setItem(SHELF + key, text);
      return true;
    }, false),
  /** @param {string} key */
  remove: (key) => attempt(() => localStorage.removeItem(SHELF + key), undefined),
  keys: () =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(SHELF))
      .map((key) => key.slice(SHELF.length)),
  isBlocked: () => attempt(() => localStorage.length, null) === null,
  random: () => crypto.getRandomValues(new Uint8Array(32)),
};

/** The sockets by their relays' addresses. @type {Map<string, WebSocket>} */
const sockets = new Map();
let timer = 0;
/** @type {(json: string) => void} */
let tellApp = () => {};

/** Hands the client an input, and does what it asks for. @param {unknown} input */
function feed(input) {
  const outputs = wasm_bindgen.update(JSON.stringify(input), Date.now(), performance.now());
  for (const { Report, Open, Send, Close, Wake } of JSON.parse(outputs)) {
    if (Report) report(Report);
    else if (Open) connect(Open);
    else if (Send) sockets.get(Send[0])?.send(Send[1]);
    else if (Close) hangUp(Close);
    else {
      clearTimeout(timer);
      timer = setTimeout(feed, Wake + 1, "Wake");
    }
  }
}

/** @param {{ Turns?: string[] }} news */
function report(news) {
  // Only an installed app has a badge, and it may be denied one.
  if (news.Turns) navigator.setAppBadge?.(news.Turns.length).catch(() => {});
  tellApp(JSON.stringify(news));
}

/** @param {string} address */
function connect(address) {
  // The browser refuses some addresses at once.
  const socket = attempt(() => new WebSocket(address), undefined);
  if (!socket) {
    setTimeout(feed, 0, { Closed: address });
    return;
  }
  sockets.set(address, socket);
  /** A socket that was hung up has nothing more to say. @param {unknown} input */
  const pass = (input) => {
    if (sockets.get(address) === socket) feed(input);
  };
  socket.onopen = () => pass({ Opened: address });
  socket.onclose = () => pass({ Closed: address });
  socket.onmessage = ({ data }) => pass({ Frame: [address, typeof data === "string" ? data : ""] });
}

/** @param {string} address */
function hangUp(address) {
  sockets.get(address)?.close();
  sockets.delete(address);
}

window.startOnline = async (onReport) => {
  await wasm_bindgen({ module_or_path: fetchFromSite(ONLINE_WASM) });
  tellApp = onReport;
  // A phone that has slept or changed its network may hold sockets that are dead.
  const retry = () => {
    if (!document.hidden) feed({ Request: "Retry" });
  };
  document.addEventListener("visibilitychange", retry);
  window.addEventListener("online", retry);
  window.addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(`${SHELF}online`)) feed({ Request: "Reload" });
  });
  window.askOnline = (json) => feed({ Request: JSON.parse(json) });
};
