// Times the opening explorer in the page, over a collection and over the same games in My games.
//
//   node bench/explorer.js [GAMES]...

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { button, openFromMenu, playInstantly } from "../support/player.js";
import { serve } from "../support/server.js";
import { toguzGames } from "../support/toguz-games.js";

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2_000, 20_000];
const PATIENCE_MS = 900_000;

/** Runs in the page. Keeps the longest time for which a timer could not run. */
function watchForFreezes() {
  let [last, longest] = [performance.now(), 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  setInterval(tick, 5);
  const takeLongestFreeze = () => {
    tick();
    const taken = longest;
    longest = 0;
    return taken;
  };
  Object.assign(window, { takeLongestFreeze });
}

/**
 * Runs in the page. Goes down the commonest line and back, does the same on a tab without the
 * explorer, and filters by a player. Each time runs from the input until the frame after its answer.
 * @param {number} depth
 */
async function timeSteps(depth) {
  const find = (/** @type {string} */ selector) => document.querySelector(selector);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const time = async (/** @type {() => void} */ act, /** @type {string} */ watched) => {
    while (find('[aria-busy="true"]')) await painted();
    const [before, start] = [find(watched).innerHTML, performance.now()];
    act();
    do await painted();
    while (find(watched).innerHTML === before);
    return performance.now() - start;
  };
  const thereAndBack = async (/** @type {string} */ forward, /** @type {string} */ watched) => {
    const times = [];
    for (const control of [forward, ".steps button"]) {
      for (let step = 0; step < depth; step += 1) {
        times.push(await time(() => find(control).click(), watched));
      }
    }
    return times.sort((one, two) => one - two);
  };
  const type = (/** @type {string} */ text) => () => {
    find(".filters input").value = text;
    find(".filters input").dispatchEvent(new InputEvent("input", { bubbles: true }));
  };
  const steps = await thereAndBack("button.opening", ".openings");
  const filter = Math.max(await time(type("Player 107"), ".reach"), await time(type(""), ".reach"));
  const tab = find(".pane-tabs [aria-current]");
  await time(() => find(".pane-tabs button").click(), ".pane");
  const plain = await thereAndBack(".steps button + button", "[data-board]");
  await time(() => tab.click(), ".pane");
  return { median: steps[depth], worst: steps.at(-1), baseline: plain[depth], filter };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} file
 * @param {number} count
 */
async function measure(page, file, count) {
  const freeze = () => page.evaluate("takeLongestFreeze()");
  const says = (/** @type {string} */ text) =>
    page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll("[role=status]")].some((it) =>
          it.textContent.includes(wanted)
        ),
      text,
      { polling: 50 }
    );
  const row = (/** @type {string} */ name, /** @type {number} */ ms, more = "") =>
    console.log(`  ${name.padEnd(36)}${ms.toFixed(0).padStart(7)} ms${more}`);
  const job = async (/** @type {string} */ name, /** @type {() => Promise<unknown>} */ run) => {
    await freeze();
    const start = performance.now();
    await run();
    const took = performance.now() - start;
    row(name, took, `, longest freeze ${Number(await freeze()).toFixed(0)} ms`);
  };
  const steps = async () => {
    const { median, worst, baseline, filter } = await page.evaluate(timeSteps, 20);
    row("A step: median of 40", median, `, worst ${worst.toFixed(0)} ms`);
    row("The same without the explorer", baseline, `, ratio ${(median / baseline).toFixed(1)}`);
    row("Filtering by a player", filter);
  };
  const indexed = () => says(`${count} games reach this position.`);

  await openFromMenu(page, "My games", "Import and backup");
  await job("Importing, keeping and indexing", async () => {
    await page.getByLabel("Open a file").setInputFiles(file);
    await says(`${count} games.`);
    if (await page.getByRole("alert").count())
      throw new Error(await page.getByRole("alert").innerText());
    await page.getByText("Explore openings").click();
    await indexed();
  });
  await steps();
  await page.reload();
  await page.locator(".reach").waitFor();
  await job("Reading and indexing after a reload", indexed);

  await openFromMenu(page, "My games", "Import and backup");
  await job("Adding all to My games", async () => {
    await page.getByText("Add to My games").click();
    await says("All are in My games.");
  });
  await button(page, "Close").click();
  await job("Reading and indexing My games", async () => {
    await page.getByLabel("Games to count").selectOption("My games");
    await indexed();
  });
  await steps();
}

const site = await serve();
const folder = await mkdtemp(join(tmpdir(), "mancala-explorer-"));
const browser = await chromium.launch(launchOptions);
for (const count of SIZES) {
  const { text, moves } = toguzGames(count);
  const file = join(folder, `${count}.pgn`);
  await writeFile(file, text);
  console.log(`${count} games, ${moves} moves, ${(text.length / 2 ** 20).toFixed(1)} MB`);
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(PATIENCE_MS);
  await playInstantly(page);
  await page.addInitScript(watchForFreezes);
  await page.goto(`${site.url}#game=toguz&opponent=human`);
  await measure(page, file, count);
  await page.close();
}
await browser.close();
await rm(folder, { recursive: true });
await site.stop();
