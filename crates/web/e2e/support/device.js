// What the page is told of its device, and what its workers take of it.

/** Sets properties of `navigator`, such as `deviceMemory`. Call it before the first `goto`. */
export const claimDevice = (page, claims) =>
  page.addInitScript((claims) => {
    for (const [name, value] of Object.entries(claims)) {
      Object.defineProperty(navigator, name, { value });
    }
  }, claims);

/** The wasm memory of all the page's workers together, in MiB. They must have loaded. */
export async function workersMemory(page) {
  const size = (worker) => worker.evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
  const sizes = await Promise.all(page.workers().map(size));
  return sizes.reduce((sum, bytes) => sum + bytes, 0) / 2 ** 20;
}

/** Claims two cores, and collects in `sharers` the workers that answer for a share of the moves. */
export async function watchShares(page) {
  await claimDevice(page, { hardwareConcurrency: 2, deviceMemory: 4 });
  await page.addInitScript(() => {
    globalThis.sharers = new Set();
    globalThis.Worker = class extends Worker {
      postMessage(request) {
        if (request.task?.analysemoves) {
          this.addEventListener("message", ({ data: { Reply: reply } }) => {
            if (reply?.id === request.id && reply.answer.analysis) globalThis.sharers.add(this);
          });
        }
        super.postMessage(request);
      }
    };
  });
}

/** Waits until two workers have each answered for a share. `watchShares` must have been called. */
export const sharedByTwo = (page) => page.waitForFunction(() => globalThis.sharers.size === 2);
