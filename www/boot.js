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

  // English made longer, for trying layouts. It has no files of its own.
  var PSEUDO_LANGUAGE = "en-XA";

  var root = document.documentElement;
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
    root.dataset.worker = URL.createObjectURL(blob);
  }

  /**
   * The language that `lang=` in the fragment asks for, or the nearest that the build has: `pt`
   * for `pt-BR`.
   * @returns {string | undefined}
   */
  function askedLanguage() {
    var asked = (new URLSearchParams(location.hash.slice(1)).get("lang") || "").toLowerCase();
    var known = String(root.dataset.languages).split(" ").concat(PSEUDO_LANGUAGE);
    var fitting = known.filter(function (tag) {
      return (asked + "-").startsWith(tag.toLowerCase() + "-");
    });
    return fitting.sort().pop();
  }

  /** A link in another language starts the page anew. @param {Event} change */
  function followLanguage(change) {
    if ((askedLanguage() || root.lang) === root.lang) return;
    change.stopImmediatePropagation();
    location.reload();
  }

  /** Fetches the texts that the first board needs, for crates/web/src/loading.rs. */
  function fetchFirstTexts() {
    var language = askedLanguage() || "en";
    var tags = language === "en" || language === PSEUDO_LANGUAGE ? ["en"] : ["en", language];
    var fetches = tags.map(function (tag) {
      return fetchText("texts/" + tag + "/first.txt").then(function (text) {
        return [tag, text];
      });
    });
    return Promise.all(fetches).then(function (texts) {
      window.firstTexts = texts;
      root.lang = language;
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

  // The page calls this once it has all that its first screen needs, or has failed to get it.
  window.endBoot = function (hasStarted) {
    if (hasStarted) note.hidden = true;
    else fail("not-loaded");
  };

  if (!isSupported()) return fail("unsupported");
  say("loading");
  // It can come before the page runs, so it is kept for crates/web/src/install.rs.
  window.addEventListener("beforeinstallprompt", function (offer) {
    window.installOffer = offer;
  });
  window.addEventListener("popstate", followLanguage);
  start();
})();
