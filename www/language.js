// Which language the page speaks. Written in ES5, as www/boot.js is, so that a browser which cannot
// run the game is told so in its own language. It is inlined in index.html.

/* exported languageEntry, linkLanguage, startLanguage, keepLanguage */

// English made longer, for trying layouts. It has no files of its own.
var PSEUDO_LANGUAGE = "en-XA";

/**
 * The element in which the build has put a language's start-up sentences.
 * @param {string} tag
 * @returns {Element}
 */
function languageEntry(tag) {
  var entry = document.querySelector('#languages > [lang="' + tag + '"]');
  return entry || languageEntry("en");
}

/**
 * The build's language for a tag: `pt` for `pt-BR`, and `fil` for the older tag `tl`.
 * @param {unknown} tag
 * @returns {string | undefined}
 */
function nearestLanguage(tag) {
  var wanted = String(tag).replace("_", "-");
  try {
    wanted = Intl.getCanonicalLocales(wanted)[0];
  } catch (error) {
    // A tag that is not well formed can still begin with one of ours.
  }
  var entries = Array.prototype.slice.call(document.querySelectorAll("#languages > *"));
  var known = entries.map(function (/** @type {HTMLElement} */ entry) {
    return entry.lang;
  });
  var fitting = known.concat(PSEUDO_LANGUAGE).filter(function (own) {
    return (wanted + "-").toLowerCase().indexOf(own.toLowerCase() + "-") === 0;
  });
  // Of `en` and `en-XA`, the longer fits better and is sorted last.
  return fitting.sort().pop();
}

/**
 * The language that `lang=` in a fragment asks for, if the build has it.
 * @param {string} fragment
 * @returns {string | undefined}
 */
function linkLanguage(fragment) {
  var asked = /(?:^|[#&])lang=([\w-]+)/.exec(fragment);
  return asked ? nearestLanguage(asked[1]) : undefined;
}

/**
 * The language of the document `mancala.language` in one of the browser's storages.
 * @param {"localStorage" | "sessionStorage"} storage
 * @returns {string | undefined}
 */
function storedLanguage(storage) {
  try {
    return nearestLanguage(JSON.parse(window[storage]["mancala.language"]).data.tag);
  } catch (error) {
    return undefined;
  }
}

/**
 * The first there is of: the link's language, that of an earlier link in this tab, the player's
 * choice, the browser's languages, and English.
 * @returns {string}
 */
function startLanguage() {
  var asked = [
    linkLanguage(location.hash),
    storedLanguage("sessionStorage"),
    storedLanguage("localStorage"),
  ];
  var browser = (navigator.languages || [navigator.language]).map(nearestLanguage);
  return asked.concat(browser).filter(Boolean)[0] || "en";
}

/**
 * Asks www/sw.js to keep a language for use offline, in this version and in later ones.
 * @param {string} tag
 */
function keepLanguage(tag) {
  var isKeptAnyway = tag === "en" || tag === PSEUDO_LANGUAGE;
  if (isKeptAnyway || document.documentElement.dataset.edition !== "site") return;
  if (!window.caches || !navigator.serviceWorker) return;
  caches
    .open("mancala-languages")
    .then(function (records) {
      return records.put("texts/" + tag + "/", new Response());
    })
    .then(function () {
      return navigator.serviceWorker.ready;
    })
    .then(function (registration) {
      [registration.active, registration.waiting].forEach(function (worker) {
        if (worker) worker.postMessage("languages");
      });
    })
    .catch(function () {
      // Without storage the language is fetched on each visit, as everything else then is.
    });
}
