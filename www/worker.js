// Starts the engine worker. The build appends this to wasm-bindgen's glue, after defining BUILD and
// CARRIED.

/**
 * A file of this build's folder: the wasm, a network or a book.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function fetchFile(path) {
  const response = await fetch(CARRIED[path] ?? path);
  if (!response.ok) throw new Error(`Failed to load ${path}: status ${response.status}`);
  return response;
}

/* exported fetchBytes */

/**
 * For crates/web/src/bin/worker.rs.
 * @param {string} path
 * @returns {Promise<Uint8Array>}
 */
async function fetchBytes(path) {
  return new Uint8Array(await (await fetchFile(path)).arrayBuffer());
}

// Messages sent before the wasm has set its handler are lost, so the page waits for `Ready`.
wasm_bindgen({ module_or_path: fetchFile("worker_bg.wasm") }).then(
  () => postMessage({ Ready: BUILD }),
  // Unlike a rejected promise, a reported error reaches the page.
  (error) => reportError(error)
);
