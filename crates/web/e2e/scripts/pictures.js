// Photographs every game a few moves in, on a phone and on a desktop, from the build in dist/.
//
//   node scripts/pictures.js FOLDER [--finish NAME] [--dark]    every game, as GAME-SCREEN.png
//   node scripts/pictures.js --publish                          the README's and the link preview

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { GAMES, woodIsSharp } from "../support/games.js";
import { atRest, useSettings } from "../support/player.js";
import { serve } from "../support/server.js";

const SCREENS = {
  phone: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 },
};
const PRESSES = 9;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    finish: { type: "string", default: "traditional" },
    dark: { type: "boolean" },
    publish: { type: "boolean" },
  },
});
const [folder = "test-results/pictures"] = positionals;
const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

const site = await serve();
const browser = await chromium.launch(launchOptions);

/** A page with a game under way. The same pits are pressed every time. */
async function midGame(game, screen) {
  const colorScheme = values.dark ? "dark" : "light";
  const page = await browser.newPage({ ...SCREENS[screen], colorScheme, serviceWorkers: "block" });
  await useSettings(page, { pace: "instant", finish: values.finish });
  await page.goto(`${site.url}#game=${game}&opponent=human`);
  await page.locator("[data-pit]").first().waitFor();
  for (let press = 0; press < PRESSES; press++) {
    await page.evaluate((nth) => {
      const done = [...document.querySelectorAll("button")].find((it) => it.textContent === "Done");
      const pits = document.querySelectorAll('[data-pit][aria-disabled="false"]');
      (done ?? pits[(nth * nth + 2) % pits.length]).click();
    }, press);
    await page.waitForTimeout(300);
    await atRest(page);
  }
  await page.evaluate(() => document.activeElement.blur());
  if (values.finish !== "contrast") await woodIsSharp(page);
  await page.locator(".board-callout").first().waitFor({ state: "detached" });
  return page;
}

/** A picture of the whole screen, or of one element. */
async function photograph(game, screen, { selector, ...options } = {}) {
  const page = await midGame(game, screen);
  const picture = await (selector ? page.locator(selector) : page).screenshot(options);
  await page.close();
  return picture;
}

/** Lays pictures out in a row on a page of this size, and saves that. */
async function compose(path, viewport, style, pictures) {
  const page = await browser.newPage({ viewport });
  const images = pictures.map((it) => `<img src="data:image/png;base64,${it.toString("base64")}">`);
  await page.setContent(`<style>
    body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0 }
    ${style}</style>${images.join("")}`);
  await page.screenshot({ path: inRepository(path), quality: 84 });
  console.log(path);
}

if (values.publish) {
  const path = "docs/pictures/desktop.jpg";
  await photograph("mancala", "desktop", { path: inRepository(path), quality: 84 });
  console.log(path);

  const phones = [];
  for (const game of ["oware", "sungka", "toguz", "bao"])
    phones.push(await photograph(game, "phone"));
  const framed = "body { background: #2b2118 } img { width: 440px; border-radius: 24px }";
  await compose("docs/pictures/phones.jpg", { width: 1920, height: 846 }, framed, phones);

  // Only the wood and the stones: a link is not a game in progress.
  const style =
    "* { visibility: hidden; background: none !important } .board, .board canvas { visibility: visible }";
  const wood = await photograph("mancala", "desktop", {
    selector: ".board",
    omitBackground: true,
    style,
  });
  const lit =
    "body { background: radial-gradient(#4a382b, #1b1816); overflow: hidden } img { width: 1130px }";
  await compose("www/preview.jpg", { width: 1200, height: 630 }, lit, [wood]);
} else {
  for (const game of GAMES) {
    for (const screen of Object.keys(SCREENS)) {
      const path = `${folder}/${game}-${screen}.png`;
      await photograph(game, screen, { path });
      console.log(path);
    }
  }
}
await browser.close();
await site.stop();
