// Fetches the page's wasm, and unpacks it as it comes in. It is inlined at the top of index.html,
// so that the request leaves before the rest of that file has arrived. A preload link would do as
// much, but Safari then downloads the file twice.

/**
 * @param {string} url
 * @returns {Promise<Response | Uint8Array>}
 */
async function downloadWasm(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Failed to load the page's code: status ${response.status}`);
  // The service worker keeps it unpacked.
  const isPacked = url.endsWith(".lzma") && !response.headers.has(UNPACKED);
  return isPacked ? unpack(response) : response;
}

var pageWasm = downloadWasm(String(document.currentScript?.dataset.wasm));
// boot.js reports a failure, once it has itself arrived.
pageWasm.catch(() => {});
