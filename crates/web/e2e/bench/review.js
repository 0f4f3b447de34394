// Times the review of a finished game of each kind, and the first advice on a position from the
// editor. Times are by the clock, as a player would wait.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { button, playInstantly, playToTheEnd } from "../support/player.js";
import { serve } from "../support/server.js";

const GAMES = "mancala kalah oware wari sungka congkak toguz namnam bao omweso".split(" ");

/** Presses a button, and gives the seconds until the live region says something that matches. */
const secondsUntil = (target, pattern) =>
  target.evaluate(async (element, pattern) => {
    const began = performance.now();
    element.click();
    while (!pattern.test(document.querySelector('[role="log"] p:last-child').textContent)) {
      await new Promise((resume) => setTimeout(resume, 20));
    }
    return ((performance.now() - began) / 1000).toFixed(1);
  }, pattern);

const site = await serve();
const browser = await chromium.launch(launchOptions);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : GAMES;
console.log("game       moves  review (s)  advice (s)");
for (const game of chosen) {
  const page = await browser.newPage();
  await playInstantly(page);
  await page.goto(`${site.url}#game=${game}&opponent=human`);
  await page.locator("[data-board]").waitFor();
  await playToTheEnd(page);
  const moves = await page.locator("[data-ply]").count();
  const review = await secondsUntil(button(page, "Review"), /^The review (is done|found)/);
  await button(page, "Menu").click();
  await button(page, "Set up a position").click();
  const advice = await secondsUntil(button(page, "Advice"), /Best( so far)?: /);
  console.log(game.padEnd(9), `${moves}`.padStart(6), review.padStart(11), advice.padStart(11));
  await page.close();
}
await browser.close();
await site.stop();
