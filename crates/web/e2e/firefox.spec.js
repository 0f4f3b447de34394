// Playwright drives only its own patched Firefox, so these use Puppeteer and WebDriver BiDi.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { AGAINST_COMPUTER, PLAYABLE_PIT, SOUTH_TO_MOVE, readPits } from "./support/player.js";
import { DIST, serve } from "./support/server.js";
import { storedOffline } from "./support/versions.js";

const test = base.extend({
  tab: async ({}, use) => {
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefoxPath(),
      extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
      timeout: 90_000,
    });
    const tab = await firefox.newPage();
    const faults = [];
    tab.on("pageerror", (error) => faults.push(error.message));
    tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(tab);
    await firefox.close();
    expect(faults).toEqual([]);
  },
});

test.describe.configure({ timeout: 240_000 });

const has = (tab, selector) => tab.evaluate((css) => !!document.querySelector(css), selector);
const OVER = '[data-board][data-turn="none"]';

/** Plays South's first playable pit `turns` times, or until the game is over. */
async function play(tab, turns) {
  const awaitTurn = () => expect.poll(() => has(tab, `${SOUTH_TO_MOVE}, ${OVER}`)).toBe(true);
  await awaitTurn();
  for (let turn = 0; turn < turns && !(await has(tab, OVER)); turn++) {
    const before = await tab.evaluate(readPits);
    await tab.click(PLAYABLE_PIT);
    await expect.poll(() => tab.evaluate(readPits)).not.toBe(before);
    await awaitTurn();
  }
}

test("Firefox plays a whole game offline", async ({ tab }) => {
  const site = await serve();
  try {
    await tab.goto(`${site.url}#game=kalah&opponent=1&stones=3`);
    await storedOffline(tab);
  } finally {
    await site.stop();
  }
  await tab.reload();
  await play(tab, 100);
  expect(await has(tab, OVER)).toBe(true);
});

test("Firefox plays mancala.html from disk, and keeps the game", async ({ tab }) => {
  await tab.goto(pathToFileURL(join(DIST, "mancala.html")) + AGAINST_COMPUTER);
  await play(tab, 2);
  expect(await has(tab, SOUTH_TO_MOVE)).toBe(true);
  for (const label of ["Menu", "My games"]) {
    await tab.$$eval(
      "button",
      (buttons, text) => buttons.find((button) => button.textContent === text).click(),
      label
    );
  }
  await expect.poll(() => has(tab, ".kept li")).toBe(true);
});
