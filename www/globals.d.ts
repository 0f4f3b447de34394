// What the build defines for the scripts of this folder.

/** wasm-bindgen's glue: loads the module and runs its `main`. */
declare function wasm_bindgen(options: {
  module_or_path: Promise<Response | Uint8Array>;
}): Promise<unknown>;

declare namespace wasm_bindgen {
  /** The export of crates/online/src/bin/online.rs. */
  function update(input: string, wall: number, steady: number): string;
}

/** For online.js: the address of its wasm. */
declare const ONLINE_WASM: string;

interface Window {
  /** Defined by online.js, which then defines `askOnline`. Reports and requests are JSON. */
  startOnline(onReport: (json: string) => void): Promise<void>;
  askOnline(json: string): void;
  /** The browser's offer to install the page, until it is taken up. */
  installOffer?: Event;
  endBoot(): void;
  /** The tag and the first texts of English, and then of any other language that is in use. */
  firstTexts?: string[][];
}

/** For worker.js: the build's id, and the files that it carries, as data URLs by their paths. */
declare const BUILD: string;
declare const CARRIED: Record<string, string>;

/** For sw.js: a digest of the whole site, and the integrity digest of each file by its path. */
declare const VERSION: string;
declare const FILES: Record<string, string>;
