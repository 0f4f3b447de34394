// `test` and `expect` for every spec. Each test has a server of its own, and fails on any page
// error, console error or outside request. A socket to anything but its own relays never connects.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  // Most tests need no offline copy. Those that do say `test.use({ serviceWorkers: "allow" })`.
  serviceWorkers: ["block", { option: true }],

  /**
   * `faults.allow(/pattern/)` excuses what a test provokes, `await faults.watch(context)` adds a
   * profile, and `faults.admit(url)` lets sockets through to a relay that the test has started.
   */
  faults: [
    async ({ context, site }, use) => {
      const seen = [];
      const allowed = [];
      const admitted = new Set();
      const watch = (watched) => {
        watched.on("weberror", (fault) => seen.push(`page error: ${fault.error().message}`));
        watched.on("console", (message) => {
          if (message.type() !== "error") return;
          seen.push(`console error: ${message.text()} (${message.location().url})`);
        });
        watched.on("request", (request) => {
          const url = request.url();
          const isOurs = url.startsWith(site.url) || /^(blob|data|file):/.test(url);
          if (!isOurs) seen.push(`outside request: ${url}`);
        });
        return watched.routeWebSocket(
          (url) => !admitted.has(url.origin),
          (socket) => {
            seen.push(`outside socket: ${socket.url()}`);
            socket.close();
          }
        );
      };
      await watch(context);
      const [allow, admit] = [(pattern) => allowed.push(pattern), (url) => admitted.add(url)];
      await use({ watch, allow, admit, seen });
      expect(seen.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails if axe-core finds fault with the page as it stands. */
export async function expectAccessible(page) {
  // Text that is still fading in has not reached its contrast.
  await page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
      .forEach((animation) => animation.finish())
  );
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)
  );
  expect(faults).toEqual([]);
}
