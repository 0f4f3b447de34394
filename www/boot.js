// Starts the page, or says in a sentence why it cannot. Written in ES5, so that the browsers it
// turns away can still read it. It is inlined in index.html.
(function () {
  "use strict";

  // A module with one function that drops `i8x16.splat(0)`.
  // prettier-ignore
  var SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0,
    10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11
  ];

  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var note = /** @type {HTMLElement} */ (document.getElementById("boot"));

  /** Shows one of the sentences that the note carries. @param {string} name */
  function say(name) {
    note.textContent = note.getAttribute("data-" + name);
    note.hidden = false;
  }

  /** @param {string} name */
  function fail(name) {
    note.setAttribute("role", "alert");
    say(name);
  }

  /**
   * The newest features in use set the oldest browsers that the README names: subgrid came to
   * Chrome 117, `:has()` to Firefox 121 and SIMD to Safari 16.4.
   * @returns {boolean}
   */
  function isSupported() {
    return (
      typeof WebAssembly === "object" &&
      WebAssembly.validate(new Uint8Array(SIMD_PROBE)) &&
      typeof Worker === "function" &&
      typeof HTMLDialogElement === "function" &&
      typeof ResizeObserver === "function" &&
      "roundRect" in CanvasRenderingContext2D.prototype &&
      CSS.supports("grid-template-rows", "subgrid") &&
      CSS.supports("selector(:has(*))")
    );
  }

  // A page opened from disk may not load a worker from a file, so the one-file edition carries it.
  function unpackWorker() {
    var source = document.getElementById("worker-source");
    if (!source) return;
    var blob = new Blob([source.textContent], { type: "text/javascript" });
    document.documentElement.dataset.worker = URL.createObjectURL(blob);
  }

  /** The page's wasm, unpacked if need be. @param {string} url */
  function wasm(url) {
    if (!/\.lzma$/.test(url)) return url;
    return fetch(url)
      .then(function (response) {
        return response.arrayBuffer();
      })
      .then(function (bytes) {
        return unpack(new Uint8Array(bytes));
      });
  }

  function start() {
    if (typeof wasm_bindgen !== "function") return fail("not-loaded");
    unpackWorker();
    wasm_bindgen({ module_or_path: wasm(String(script.dataset.wasm)) }).then(
      function () {
        note.hidden = true;
      },
      function (error) {
        console.error(error);
        fail("not-loaded");
      }
    );
  }

  if (!isSupported()) return fail("unsupported");
  say("loading");
  // It can come before the page runs, so it is kept for crates/web/src/install.rs.
  window.addEventListener("beforeinstallprompt", function (offer) {
    window.installOffer = offer;
  });
  document.addEventListener("DOMContentLoaded", start);
})();
