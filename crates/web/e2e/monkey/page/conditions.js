// Runs in the page, before its own scripts: the circumstances that the monkey controls.

/**
 * `monkey.conditions` says whether the page `isHidden`, and how its `database` and its `shelf`,
 * which is localStorage, fail: each is "working", "full" or "blocked".
 */
export function imposeConditions(monkey, { relay, hasMotion }) {
  const { conditions } = monkey;
  const refusal = (name) => new DOMException("The monkey says no", name);

  /** Has a method throw whenever `isRefused` says so of its object. */
  function refuse(prototype, method, error, isRefused) {
    const original = prototype[method];
    prototype[method] = function (...values) {
      if (isRefused(this)) throw refusal(error);
      return original.apply(this, values);
    };
  }

  const shelf = localStorage;
  const isShelfFull = (storage) => storage === shelf && conditions.shelf === "full";
  refuse(Storage.prototype, "setItem", "QuotaExceededError", isShelfFull);
  Object.defineProperty(window, "localStorage", {
    get() {
      if (conditions.shelf === "blocked") throw refusal("SecurityError");
      return shelf;
    },
  });

  const isBlocked = () => conditions.database === "blocked";
  refuse(IDBFactory.prototype, "open", "UnknownError", isBlocked);
  refuse(IDBDatabase.prototype, "transaction", "InvalidStateError", isBlocked);

  // A browser that is out of room takes the request, and then aborts its transaction.
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    if (conditions.database === "full") request.onsuccess = () => this.transaction.abort();
    return request;
  };

  const connections = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    connections.add(this);
    return transaction.apply(this, values);
  };
  /** What iOS does to a page in the background. */
  monkey.closeConnections = () => connections.forEach((connection) => connection.close());

  Object.defineProperties(document, {
    hidden: { get: () => conditions.isHidden },
    visibilityState: { get: () => (conditions.isHidden ? "hidden" : "visible") },
  });

  monkey.impose = (changes) => {
    const wasHidden = conditions.isHidden;
    Object.assign(conditions, changes);
    if (conditions.isHidden !== wasHidden) document.dispatchEvent(new Event("visibilitychange"));
  };

  // The page waits for up to 30 s before it tries a failed write again.
  const longWaits = new Map();
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (callback, ms, ...values) => {
    if (!(ms >= 1000 && ms <= 30_000)) return setTimeout(callback, ms, ...values);
    const end = () => {
      window.clearTimeout(timer);
      callback(...values);
    };
    const timer = setTimeout(end, ms);
    longWaits.set(timer, end);
    return timer;
  };
  window.clearTimeout = (timer) => {
    longWaits.delete(timer);
    clearTimeout(timer);
  };
  monkey.endLongWaits = () => [...longWaits.keys()].forEach((timer) => longWaits.get(timer)?.());

  window.WebSocket = class extends WebSocket {
    constructor(address) {
      if (new URL(address).origin !== relay) {
        monkey.report("fault", { check: "outside socket", detail: address });
        throw refusal("SecurityError");
      }
      super(address);
    }
  };

  // A page that cannot be seen is laid out and touched as usual, but is a quarter cheaper.
  const veil = new CSSStyleSheet();
  veil.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  if (!hasMotion) document.adoptedStyleSheets = [veil];
  monkey.unveil = () => void (document.adoptedStyleSheets = []);

  // An offline copy would cost each new profile a download of the whole site.
  navigator.serviceWorker.register = () => new Promise(() => {});
  window.print = () => ["beforeprint", "afterprint"].forEach((it) => dispatchEvent(new Event(it)));
}
