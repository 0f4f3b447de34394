import { test as base, expect } from "@playwright/test";
import { readPits } from "./support/player.js";
import { serve } from "./support/server.js";
import { OVER, expectKept, has, play } from "./support/tab.js";
import { WEBKIT_DRIVER, openWebKit } from "./support/webkit.js";

const test = base.extend({
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },
  tab: async ({}, use) => {
    const tab = await openWebKit();
    await use(tab);
    await tab.close();
  },
});

test.skip(!WEBKIT_DRIVER, "WebKit needs Linux, webkit2gtk-driver and xvfb");
test.describe.configure({ timeout: 240_000 });

/** Runs in the page. WebDriver reports no errors, so they are gathered there. */
function watchForErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

const errors = (tab) => tab.evaluate(() => window.errors);
const told = (tab) => tab.evaluate(() => document.querySelector('[role="log"]').textContent);

test("WebKit plays the computer, resumes after a reload and keeps the game", async ({
  site,
  tab,
}) => {
  // A short game, as the stones move at their usual pace.
  await tab.goto(`${site.url}#game=kalah&opponent=1&start=1-1-0-1-0-0-1-1-1-1-0-0-21-20-S`);
  await tab.evaluate(watchForErrors);
  await play(tab, 1);
  expect(await told(tab), "the worker's reply").toContain("The computer played");
  expect(await errors(tab)).toEqual([]);

  const pits = await tab.evaluate(readPits);
  await tab.reload();
  await tab.evaluate(watchForErrors);
  await expect.poll(() => tab.evaluate(readPits)).toBe(pits);
  await play(tab, 100);
  expect(await has(tab, OVER)).toBe(true);
  expect(await errors(tab)).toEqual([]);

  // With another game on the board, this one can only come from the database.
  await tab.goto(`${site.url}?again#game=oware&opponent=human`);
  await expectKept(tab, /Kalah/);
});
