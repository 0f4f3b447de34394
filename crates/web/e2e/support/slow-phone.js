// For benchmarks: a visit to the site on a slow phone, up to the first move.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browsers.js";

export const CONNECTION = { bitsPerSecond: 1_600_000, latency: 150 };
const SLOWDOWN = 4;
const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
/** A browser goes on starting for a while after it has opened its first tab. */
const SETTLING_MS = 1500;

/** Starts a browser on the profile in `folder`. Returns its page, and that page's DevTools. */
export async function openPhone(folder) {
  const context = await chromium.launchPersistentContext(folder, { ...launchOptions, ...PHONE });
  const [page] = context.pages();
  page.setDefaultTimeout(120_000);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await sleep(SETTLING_MS);
  return { page, devtools };
}

/**
 * Runs in the page before any of its scripts. Once a board is painted it asks for a tap on the
 * first playable pit. `window.times` resolves to the milliseconds from the start of the navigation
 * to that board, to the frame after the tapped move was listed, and to the computer's answer.
 * If the player's next turn has not come after a minute, it resolves to null.
 */
function watchFirstMove() {
  const BOARD = '[data-board][data-turn="south"]:not([aria-busy="true"])';
  const find = (selector) => document.querySelector(selector);
  const moves = () => document.querySelectorAll("[data-ply]").length;
  const until = (holds) =>
    new Promise((resolve) => {
      const observer = new window.MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  // A frame's callbacks run before it is painted, and a message posted in one arrives after.
  const painted = () =>
    new Promise((resolve) =>
      window.requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      })
    );

  const measure = async () => {
    const playable = () => find(`${BOARD} [data-pit]:not([aria-disabled="true"])`);
    await until(() => playable() && find("[data-wood]"));
    const board = await painted();
    const before = moves();
    const { x, y, width, height } = playable().getBoundingClientRect();
    window.tapAt(JSON.stringify({ x: x + width / 2, y: y + height / 2 }));
    await until(() => moves() > before);
    const move = await painted();
    // A move that earns another turn gets no answer.
    await until(() => moves() > before + 1 || playable());
    const reply = moves() > before + 1 ? performance.now() : null;
    // The next visit must find the player to move.
    if (!playable()) await until(playable);
    return { board, move, reply };
  };
  const givenUp = new Promise((resolve) => setTimeout(resolve, 60_000, null));
  window.times = Promise.race([measure(), givenUp]);
}

/** Opens `url`, and plays a move with a real touch as soon as there is a board. Returns the times. */
export async function playFirstMove({ page, devtools }, url) {
  devtools.on("Runtime.bindingCalled", ({ name, payload }) => {
    if (name !== "tapAt") return;
    const touchPoints = [JSON.parse(payload)];
    devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
  await devtools.send("Runtime.enable");
  await devtools.send("Runtime.addBinding", { name: "tapAt" });
  await page.addInitScript(watchFirstMove);
  await page.goto(url, { waitUntil: "commit" });
  // Playwright's own evaluation would first load its helpers into the page that is being timed.
  const { result } = await devtools.send("Runtime.evaluate", {
    expression: "window.times",
    awaitPromise: true,
    returnByValue: true,
  });
  if (!result.value) throw new Error("The first turn had not ended after a minute");
  return result.value;
}
