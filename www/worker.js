// Starts the engine worker. The build appends this to wasm-bindgen's glue, after defining BUILD and
// WASM. Messages sent before the wasm has set its handler are lost, so the page waits for `Ready`.
wasm_bindgen({ module_or_path: WASM }).then(
  () => postMessage({ Ready: BUILD }),
  // Unlike a rejected promise, a reported error reaches the page.
  (error) => reportError(error)
);
