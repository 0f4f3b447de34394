// Playwright drives only its own patched Firefox, so these use Puppeteer and WebDriver BiDi.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { AGAINST_COMPUTER, SOUTH_TO_MOVE } from "./support/player.js";
import { DIST, serve } from "./support/server.js";
import { OVER, expectKept, has, play } from "./support/tab.js";
import { storedOffline } from "./support/versions.js";

const test = base.extend({
  tab: async ({}, use) => {
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: firefoxPath(),
      extraPrefsFirefox: { "ui.prefersReducedMotion": 1, "network.dns.disabled": true },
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
  await expectKept(tab, /Oware/);
});
