// How the page gets its texts and puzzles. It is inlined in index.html.

/* exported fetchText */

/**
 * A file of this build's folder, from the page itself if that carries it.
 * @param {string} path
 * @returns {Promise<string>}
 */
async function fetchText(path) {
  return carriedText(path) ?? (await fetchFromSite(buildUrl(path))).text();
}

/**
 * The text of a file of this build's folder, if the page carries it.
 * @param {string} path
 * @returns {string | null | undefined}
 */
function carriedText(path) {
  return document.querySelector(`script[data-file="${path}"]`)?.textContent;
}

/**
 * The address of a file of this build's folder.
 * @param {string} path
 * @returns {string}
 */
function buildUrl(path) {
  return `app-${document.documentElement.dataset.build}/${path}`;
}

/**
 * Fails unless the file is there and comes within a minute.
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function fetchFromSite(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  // Some hosts answer for a missing file with a page of their own.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`Failed to load ${url}`);
  return response;
}
