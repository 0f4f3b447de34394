// What the board costs: script time a frame, frames at rest, first paint, and memory over 50 games.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { woodIsSharp } from "../support/games.js";
import { playToTheEnd, useSettings } from "../support/player.js";
import { serve } from "../support/server.js";

const SLOWDOWN = 4;
const FRAME = 1_000_000 / 60;
const SCRIPT = new Set([
  "FireAnimationFrame",
  "TimerFire",
  "EventDispatch",
  "FunctionCall",
  "RunMicrotasks",
]);
const PLAYABLE = '[data-board][aria-busy="false"] [data-pit][aria-disabled="false"]';
// All 162 stones are on the board, and the first move sows half of them.
const HEAP = "start=82-0-0-0-0-0-0-0-0-8-9-9-9-9-9-9-9-9-0-0-S";

const site = await serve();
const browser = await chromium.launch(launchOptions);

/** A phone-sized page, with its CPU slowed `rate` times. */
async function phone(settings, rate, deviceScaleFactor = 1) {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({ viewport, deviceScaleFactor, serviceWorkers: "block" });
  page.setDefaultTimeout(600_000);
  await useSettings(page, settings);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return { page, devtools };
}

/**
 * The main thread's outermost script events while `action` runs, timed by the thread's own clock.
 * The slowdown spins that thread in step with the wall clock, so a busy machine inflates it.
 */
async function trace(page, action) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "v8.execute", "blink.user_timing"],
  });
  await page.evaluate(() => void performance.mark("main"));
  await action();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "main");
  const events = traceEvents
    .filter(
      (event) => event.pid === pid && event.tid === tid && SCRIPT.has(event.name) && event.tdur
    )
    .sort((one, other) => one.ts - other.ts || other.dur - one.dur);
  let end = 0;
  return events.filter(({ ts, dur }) => ts >= end && (end = ts + dur));
}

/** Prints the script time of each sixtieth of a second in which any script began. */
function report(name, events) {
  const slots = new Map();
  for (const { ts, tdur } of events) {
    const slot = Math.floor(ts / FRAME);
    slots.set(slot, (slots.get(slot) ?? 0) + tdur / 1000);
  }
  const times = [...slots.values()].sort((one, other) => one - other);
  const at = (share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(
    `${name}: ${times.length} frames, median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`
  );
}

/** Waits without asking for frames, as Playwright's own waiting would. */
const until = (page, selector, polling = 500) =>
  page.waitForFunction((it) => document.querySelector(it), selector, { polling });

/** Plays the first pit that can be played, and waits until one can be again. */
async function play(page, moves) {
  for (let move = 0; move < moves; move++) {
    await page.evaluate((pit) => document.querySelector(pit).click(), PLAYABLE);
    await until(page, '[data-board][aria-busy="true"]', 20);
    await until(page, PLAYABLE);
  }
}

/**
 * Gives a motion every frame that a 60 Hz screen would. A busy machine would otherwise drop most
 * of them, and leave the few dear ones at the start and end of a move as a far larger share.
 */
const everyFrame = (page) =>
  page.evaluate((frame) => {
    let clock = 0;
    window.requestAnimationFrame = (draw) => setTimeout(() => draw((clock += frame)), frame);
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  }, FRAME / 1000);

async function frames(rate) {
  const { page } = await phone({}, rate);
  await page.goto(`${site.url}#game=toguz&opponent=human`);
  await woodIsSharp(page);
  await page.keyboard.press("Tab"); // A key wakes the sound.
  await play(page, 1);
  const idle = await trace(page, () => page.waitForTimeout(3000));
  const drawn = idle.filter(({ name }) => name === "FireAnimationFrame");
  console.log(`At rest for 3 s: ${drawn.length} frames`);

  await everyFrame(page);
  for (const [name, fragment, seeds, moves] of [
    ["Sowing Toguz", `opponent=human&${HEAP}`, 82, 2],
    ["Toguz against level 6", "opponent=6", 9, 2],
  ]) {
    await page.goto(`${site.url}#game=toguz&${fragment}`);
    await until(page, `[data-pit="A"][data-seeds="${seeds}"]`);
    report(name, await trace(page, () => play(page, moves)));
  }
  await page.close();
}

/** A change of game, which makes the board afresh as the first visit does. */
async function firstPaint(rate) {
  const { page } = await phone({}, rate, 3);
  await page.goto(`${site.url}#game=oware`);
  await woodIsSharp(page);
  const events = await trace(page, async () => {
    await page.evaluate(() => void (location.hash = "game=mancala"));
    await until(page, '[data-board="mancala"] [data-wood="draft"]', 20);
    await until(page, '[data-board="mancala"] [data-wood="sharp"]');
  });
  const times = events.map(({ tdur }) => tdur / 1000);
  const [total, longest] = [times.reduce((sum, time) => sum + time), Math.max(...times)];
  console.log(
    `A new board at 3x: ${total.toFixed()} ms until sharp, longest task ${longest.toFixed()} ms`
  );
  await page.close();
}

/** This player outruns the store, as no person can, and saves that wait their turn hold memory. */
const savesAreWritten = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((answered) => (request.onsuccess = answered));
    const database = (await answer(indexedDB.open("mancala"))).target.result;
    await answer(database.transaction("games").objectStore("games").count());
    database.close();
  });

async function memory() {
  const { page, devtools } = await phone({ pace: "instant" }, 1);
  await page.addInitScript(() => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = WebAssembly[name];
      WebAssembly[name] = async (...given) => {
        const made = await instantiate(...given);
        const exported = Object.values((made.instance ?? made).exports);
        window.wasmMemory = exported.find((it) => it instanceof WebAssembly.Memory);
        return made;
      };
    }
  });
  await page.goto(`${site.url}#game=mancala&opponent=human`);
  for (let game = 1; game <= 50; game++) {
    await playToTheEnd(page);
    await savesAreWritten(page);
    if ([1, 10, 30, 50].includes(game)) {
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
      const [script, linear] = [usedSize, wasm].map((bytes) => (bytes / 2 ** 20).toFixed(2));
      console.log(
        `After game ${game}: wasm ${linear} MiB, script heap ${script} MiB, ${nodes} nodes`
      );
    }
    await page.evaluate(() =>
      [...document.querySelectorAll("button")].find((it) => it.textContent === "Rematch").click()
    );
    await until(page, PLAYABLE, 20);
  }
}

console.log(`Chromium ${browser.version()}, 360x640; script time on the page's thread`);
for (const rate of [1, SLOWDOWN]) {
  console.log(`\nCPU slowed ${rate}x`);
  await frames(rate);
  await firstPaint(rate);
}
console.log();
await memory();
await browser.close();
await site.stop();
