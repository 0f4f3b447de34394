// A slow connection to a host like GitHub Pages. It is made in the server, because the browser's
// own throttling leaves out what a service worker fetches.

import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const PACKET = 1460;
/** The types that GitHub Pages is known to compress. */
const COMPRESSED = /^text\/|svg|json|wasm/;

/**
 * A `send` for `serve`. Each answer begins `latency` milliseconds after its request, and the answers
 * under way share the bandwidth, a packet at a time.
 * @param {{ bitsPerSecond: number, latency: number }} connection
 */
export function slowNetwork({ bitsPerSecond, latency }) {
  const queue = [];

  async function transmit() {
    // The clock is the line's own, so that a late timer loses no bandwidth.
    for (let due = performance.now(); queue.length > 0;) {
      const { response, body } = queue[0];
      due += (Math.min(PACKET, body.length) * 8000) / bitsPerSecond;
      if (due > performance.now()) await sleep(due - performance.now());
      queue.shift();
      response.write(body.subarray(0, PACKET));
      if (body.length <= PACKET || response.destroyed) response.end();
      else queue.push({ response, body: body.subarray(PACKET) });
    }
  }

  return async (response, type, plain) => {
    const isCompressed = COMPRESSED.test(type);
    const [body] = await Promise.all([
      isCompressed ? promisify(gzip)(plain) : plain,
      sleep(latency),
    ]);
    response.writeHead(200, {
      "Content-Type": type,
      "Content-Length": body.length,
      "Cache-Control": "max-age=600",
      ...(isCompressed && { "Content-Encoding": "gzip" }),
    });
    if (queue.push({ response, body }) === 1) transmit();
  };
}
