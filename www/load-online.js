// Fetches the protocol of online play, once a game needs it. It is inlined in index.html.

/* exported loadOnline */

/** @type {Promise<void> | undefined} */
let onlineLoaded;

/**
 * Runs a script of this build's folder.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
function runScript(path) {
  const script = document.createElement("script");
  // A page opened from disk carries the script, and may run it only from a blob.
  const carried = carriedText(path);
  script.src = carried
    ? URL.createObjectURL(new Blob([carried], { type: "text/javascript" }))
    : buildUrl(path);
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
}

/**
 * For crates/web/src/loading.rs. After a failure it can be called again.
 * @param {(json: string) => void} onReport
 * @returns {Promise<void>}
 */
function loadOnline(onReport) {
  onlineLoaded ??= runScript("online.js")
    .then(() => window.startOnline(onReport))
    .catch((error) => {
      onlineLoaded = undefined;
      throw error;
    });
  return onlineLoaded;
}
