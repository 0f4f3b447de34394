import { chromium } from "@playwright/test";
import { launchOptions } from "./support/browsers.js";
import { sharedByTwo, watchShares } from "./support/device.js";
import { expect, test } from "./support/fixtures.js";
import { AGAINST_COMPUTER, button, playAndAwaitReply, readPits } from "./support/player.js";
import { cacheNames, storedOffline } from "./support/versions.js";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

/** Starts Chromium on this test's profile folder, which outlives the browser. */
async function openProfile(faults) {
  const options = { ...launchOptions, serviceWorkers: "allow" };
  const profile = await chromium.launchPersistentContext(
    test.info().outputPath("profile"),
    options
  );
  await faults.watch(profile);
  return profile.newPage();
}

test("after one visit the computer plays with the server stopped", async ({ page, site }) => {
  await page.goto("./");
  await storedOffline(page);
  expect(site.requests).not.toContain("mancala.html");
  await site.stop();

  for (const address of ["./index.html", `./?from=a-friend${AGAINST_COMPUTER}`]) {
    await page.goto(address);
    await expect(page.getByRole("main")).toBeVisible();
  }
  await playAndAwaitReply(page);
});

test("a game goes on offline after the browser is restarted", async ({ site, faults }) => {
  const before = await openProfile(faults);
  await before.goto(site.url + AGAINST_COMPUTER);
  await playAndAwaitReply(before);
  const pits = await before.evaluate(readPits);
  await storedOffline(before);
  await before.context().close();
  await site.stop();

  const after = await openProfile(faults);
  await after.goto(site.url);
  await expect.poll(() => after.evaluate(readPits)).toBe(pits);
  await playAndAwaitReply(after);
  await after.context().close();
});

test("offline after a restart, a game never played has its computer, its sound and its puzzles", async ({
  site,
  faults,
}) => {
  const before = await openProfile(faults);
  await before.goto(site.url);
  await storedOffline(before);
  await before.context().close();
  await site.stop();

  const after = await openProfile(faults);
  await after.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      document.body.dataset.sounded = true;
      start.apply(this, when);
    };
  });
  await after.goto(`${site.url}#game=toguz&opponent=4`);
  // The sound device is still opening during the first turn.
  await playAndAwaitReply(after);
  await playAndAwaitReply(after);
  await expect(after.locator("body")).toHaveAttribute("data-sounded");
  await after.getByRole("banner").getByRole("button", { name: /Learn/ }).click();
  await after.getByRole("button", { name: /Puzzle of the day/ }).click();
  await expect(after.locator(".learning")).toBeVisible();
  await after.context().close();
});

test("offline, a game never played is analysed by two workers", async ({ page, site }) => {
  await watchShares(page);
  await page.goto("./");
  await storedOffline(page);
  await site.stop();
  await page.goto("./#game=bao&view=analysis");
  await sharedByTwo(page);
});

test("the wasm is kept unpacked", async ({ page }) => {
  await page.goto("./");
  await storedOffline(page);
  const isWasm = await page.evaluate(async () => {
    const response = await fetch(document.querySelector("[data-wasm]").dataset.wasm);
    return WebAssembly.validate(await response.arrayBuffer());
  });
  expect(isWasm).toBe(true);
});

test("a first visit that loses the network can still change games", async ({ page, site }) => {
  await page.goto(`./${AGAINST_COMPUTER}`);
  await playAndAwaitReply(page);
  await storedOffline(page);
  await site.stop();
  await page.goto("./#game=toguz&opponent=3");
  await expect(page.locator('[data-board="toguz"]')).toBeVisible();
  await playAndAwaitReply(page);
});

test("an emptied cache is filled again on the next visit", async ({ page, site }) => {
  await page.goto("./");
  await storedOffline(page);
  const [name] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), name);

  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match("./"))?.ok)).toBe(true);
  await site.stop();
  await page.reload();
  await expect(page.getByRole("main")).toBeVisible();
});

test("Chromium finds the site installable", async ({ site, faults }) => {
  const page = await openProfile(faults);
  await page.goto(site.url);
  await storedOffline(page);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await page.context().close();
});

test("the menu says when the page is stored, and passes on the offer to install it", async ({
  page,
}) => {
  await page.goto("./");
  await storedOffline(page);
  await page.evaluate(() => {
    const prompt = () => (window.prompted = true);
    window.dispatchEvent(Object.assign(new window.Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Menu").click();
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await button(page, "Install on this device").click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await button(page, "Menu").click();
  await expect(button(page, "Settings")).toBeVisible();
  await expect(button(page, "Install on this device")).toHaveCount(0);
});
