// Fetches the protocol of online play, once a game needs it. It is inlined in index.html.

/* exported loadOnline */

/** @type {Promise<void> | undefined} */
let onlineLoaded;

/**
 * For crates/web/src/loading.rs. After a failure it can be called again.
 * @param {(json: string) => void} onReport
 * @returns {Promise<void>}
 */
function loadOnline(onReport) {
  onlineLoaded ??= new Promise((onload, onerror) => {
    // A page opened from disk carries the script, and may run it only from a blob.
    const carried = document.querySelector('script[data-file="online.js"]')?.textContent;
    const src = carried
      ? URL.createObjectURL(new Blob([carried], { type: "text/javascript" }))
      : `app-${document.documentElement.dataset.build}/online.js`;
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  })
    .then(() => window.startOnline(onReport))
    .catch((error) => {
      onlineLoaded = undefined;
      throw error;
    });
  return onlineLoaded;
}
