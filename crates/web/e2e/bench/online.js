// Times a turn from the press on one board to its showing on the other, through a relay on this
// machine, and counts its events. The same relay's bare round trip is measured beside it.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { invite, join, published } from "../support/online.js";
import { PLAYABLE_PIT, playInstantly } from "../support/player.js";
import { startRelay } from "../support/relay.js";
import { serve } from "../support/server.js";

const TURNS = 40;
const TARGET_MS = 300;

/** Runs in the page. Notes in `window.shown` when the board next shows that `side` is to move. */
function watchForTurn(side) {
  const board = document.querySelector("[data-board]");
  window.shown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (![side, "none"].includes(board.dataset.turn)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(Date.now()));
    });
    observer.observe(board, { attributeFilter: ["data-turn"] });
  });
}

/** Runs in the page. Presses one of the playable pits, and returns the time. */
function press([selector, choice]) {
  const [pits, now] = [document.querySelectorAll(selector), Date.now()];
  pits[choice % pits.length].click();
  return now;
}

/** The milliseconds from a request to the relay's answer. */
async function roundTrips(url) {
  const [socket, times] = [new WebSocket(url), []];
  await new Promise((opened) => (socket.onopen = opened));
  while (times.length < TURNS) {
    const began = performance.now();
    socket.send('["REQ","trip",{"kinds":[1]}]');
    await new Promise((answered) => (socket.onmessage = answered));
    times.push(performance.now() - began);
  }
  socket.close();
  return times;
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, slowest ${sorted.at(-1).toFixed(0)} ms`;
}

const [site, relay, browser] = await Promise.all([
  serve(),
  startRelay(),
  chromium.launch(launchOptions),
]);
const options = { serviceWorkers: "block", viewport: { width: 360, height: 640 } };
const pages = [await browser.newPage(options), await browser.newPage(options)];
await Promise.all(pages.map(playInstantly));
const events = pages.map(published);
// Oware has no extra turns, so each press is a turn.
await join(pages[1], await invite(pages[0], site, "game=oware", [relay]));
await pages[0].locator("[data-invite]").waitFor({ state: "detached" });
await pages[0].waitForTimeout(2000);

const [times, before] = [[], events.flat().length];
for (let turn = 0; turn < TURNS; turn++) {
  const [mover, other] = [pages[turn % 2], pages[1 - (turn % 2)]];
  if (await mover.locator('[data-turn="none"]').count()) break;
  await other.evaluate(watchForTurn, turn % 2 ? "south" : "north");
  const pressed = await mover.evaluate(press, [PLAYABLE_PIT, turn * 7]);
  times.push((await other.evaluate(() => window.shown)) - pressed);
  await other.waitForTimeout(300);
}
const late = times.filter((time) => time > TARGET_MS).length;
console.log(`press to the other board: ${summary(times)}; ${late} over ${TARGET_MS} ms`);
console.log(`the relay's bare round trip: ${summary(await roundTrips(relay.url))}`);
console.log(`${events.flat().length - before} events for ${times.length} turns`);
await Promise.all([browser.close(), relay.kill(), site.stop()]);
