// Times My games with 10,000 games, against the browser alone reading and parsing the same store.
//
//   node bench/library.js

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { manyGames, plant } from "../support/library.js";
import { button } from "../support/player.js";
import { serve } from "../support/server.js";

const GAMES = 10_000;
const RUNS = 5;

/** Runs in the page, with the menu open. All times are in milliseconds. */
async function measure(games) {
  const dialog = document.querySelector("dialog");
  let longestPause = 0;
  const time = async (act, done) => {
    const start = performance.now();
    act();
    for (let last = start; !done(); last = performance.now()) {
      await new Promise((resume) => setTimeout(resume));
      longestPause = Math.max(longestPause, performance.now() - last);
    }
    return performance.now() - start;
  };
  const says = (text) => () => dialog.querySelector("[role=status]")?.textContent.includes(text);

  const open = [...dialog.querySelectorAll("button")].find((own) => own.textContent === "My games");
  const firstRows = await time(
    () => open.click(),
    () => dialog.querySelector("li")
  );
  const wholeList = firstRows + (await time(() => {}, says(`${games} games`)));
  const field = dialog.querySelector("[type=search]");
  field.value = "evening 7777";
  const type = () => field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  const search = await time(type, says("1 of"));

  const start = performance.now();
  const result = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open("mancala"));
  const texts = await result(database.transaction("games").objectStore("games").getAll());
  texts.forEach((text) => JSON.parse(text));
  return { baseline: performance.now() - start, firstRows, wholeList, search, longestPause };
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.goto(site.url);
await plant(page, manyGames(GAMES));
const runs = [];
while (runs.length < RUNS) {
  await button(page, "Menu").click();
  runs.push(await page.evaluate(measure, GAMES));
  await button(page, "Close").click();
}
const median = (name) => runs.map((run) => run[name]).sort((a, b) => a - b)[RUNS >> 1];
for (const name of Object.keys(runs[0])) {
  const ratio = (median(name) / median("baseline")).toFixed(2);
  console.log(`${name.padEnd(13)}${median(name).toFixed(0).padStart(6)} ms  ${ratio}`);
}
await browser.close();
await site.stop();
