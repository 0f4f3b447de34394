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

  var root = document.documentElement;
  var note = /** @type {HTMLElement} */ (document.getElementById("boot"));
  var language = startLanguage();

  /** Shows one of the language's start-up sentences. @param {string} name */
  function say(name) {
    note.textContent = languageEntry(language).getAttribute("data-" + name);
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
    root.dataset.worker = URL.createObjectURL(blob);
  }

  /** @param {string} tag */
  function fetchFirstText(tag) {
    return fetchText("texts/" + tag + "/first.txt").then(function (text) {
      return [tag, text];
    });
  }

  /** Fetches the texts that the first board needs, for crates/web/src/loading.rs. */
  function fetchFirstTexts() {
    var tags = language === "en" || language === PSEUDO_LANGUAGE ? ["en"] : ["en", language];
    var fetched = Promise.all(tags.map(fetchFirstText)).catch(function () {
      // The game can be played in English meanwhile. The page then offers to try again.
      return Promise.all([fetchFirstText("en")]);
    });
    return fetched.then(function (texts) {
      window.firstTexts = texts;
    });
  }

  function start() {
    unpackWorker();
    var started = fetchFirstTexts().then(function () {
      return wasm_bindgen({ module_or_path: pageWasm });
    });
    started.catch(function (error) {
      console.error(error);
      fail("not-loaded");
    });
  }

  // The page calls this as it draws its first screen.
  window.endBoot = function () {
    note.hidden = true;
  };

  root.lang = language;
  if (!isSupported()) return fail("unsupported");
  say("loading");
  // It can come before the page runs, so it is kept for crates/web/src/install.rs.
  window.addEventListener("beforeinstallprompt", function (offer) {
    window.installOffer = offer;
  });
  start();
})();
