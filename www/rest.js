// The page's wasm is in two parts: what playing needs, and the rest, which holds the panels, the
// coach and the like. A call to a function of the rest goes through a table, in which a placeholder
// stands until the rest has been linked. See crates/xtask/src/site/program.rs.

/* exported instantiatePage */

const rest = {
  /** A development build is not split, and has none. */
  url: document.querySelector("[data-rest]")?.getAttribute("data-rest"),
  /** The first part's exports, which the rest imports. @type {WebAssembly.Exports} */
  primary: {},
  /** @type {Promise<WebAssembly.Module> | undefined} */
  compiled: undefined,
  isLinked: false,
};

/**
 * Takes the place of the loader in wasm-bindgen's glue.
 * @param {Response | Uint8Array<ArrayBuffer>} source The bytes, if they had to be downloaded.
 * @param {WebAssembly.Imports} glue
 * @returns {Promise<WebAssembly.WebAssemblyInstantiatedSource>}
 */
async function instantiatePage(source, glue) {
  const placeholder = new Proxy({}, { get: (_, slot) => callEarly.bind(null, Number(slot)) });
  const imports = { ...glue, placeholder };
  const isOnDevice = source instanceof Response;
  // The rest is asked for now, so that it comes while the page starts. A failure is retried later.
  if (rest.url) compileRest(rest.url).catch(() => {});
  const page = await (isOnDevice
    ? WebAssembly.instantiateStreaming(source, imports)
    : WebAssembly.instantiate(source, imports));
  rest.primary = page.instance.exports;
  const linked = loadRest().catch(() => {});
  if (isOnDevice) await linked;
  return page;
}

/**
 * Resolves once the rest is linked. The page waits for this before it opens a panel.
 * @returns {Promise<void>}
 */
async function loadRest() {
  if (!hasRest()) linkRest(await compileRest(String(rest.url)));
}

/** @returns {boolean} */
function hasRest() {
  return !rest.url || rest.isLinked;
}

/**
 * @param {string} url
 * @returns {Promise<WebAssembly.Module>}
 */
function compileRest(url) {
  rest.compiled ??= fetchFromSite(url)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error) => {
      rest.compiled = undefined;
      throw error;
    });
  return rest.compiled;
}

/** Puts the functions of the rest into the table. @param {WebAssembly.Module} module */
function linkRest(module) {
  if (!rest.isLinked) new WebAssembly.Instance(module, { primary: rest.primary });
  rest.isLinked = true;
}

/**
 * A function of the rest is called before that has arrived. Wasm cannot wait for a promise, so the
 * page stands still for the download. If that fails too, the crash notice offers a reload.
 * @param {number} slot
 * @param {unknown[]} values
 * @returns {unknown}
 */
function callEarly(slot, ...values) {
  console.warn(`Function ${slot} of target/page_rest.txt was needed before it had arrived.`);
  const request = new XMLHttpRequest();
  request.open("GET", String(rest.url), false);
  // A page's synchronous request can give only text. This encoding has a character for each byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));

  const entries = () =>
    Object.values(rest.primary).map(
      (table) => table instanceof WebAssembly.Table && slot < table.length && table.get(slot)
    );
  const before = entries();
  linkRest(new WebAssembly.Module(bytes));
  // Of the module's tables, the right one is that in which linking has replaced this slot.
  return entries().find((entry, index) => entry !== before[index])(...values);
}
