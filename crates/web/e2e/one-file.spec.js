import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sharedByTwo, watchShares } from "./support/device.js";
import { expect, test } from "./support/fixtures.js";
import { rows } from "./support/library.js";
import { AGAINST_COMPUTER, openFromMenu, playAndAwaitReply } from "./support/player.js";
import { DIST } from "./support/server.js";

test.use({ reducedMotion: "reduce" });

test("mancala.html plays from disk with nothing beside it", async ({ page }) => {
  const alone = test.info().outputPath("my game.html");
  await copyFile(join(DIST, "mancala.html"), alone);
  const files = [];
  page.on("request", (request) => request.url().startsWith("file:") && files.push(request.url()));

  await page.goto(pathToFileURL(alone) + AGAINST_COMPUTER);
  await playAndAwaitReply(page);
  await page.getByRole("banner").getByRole("button", { name: /Learn/ }).click();
  await page.getByRole("button", { name: /Puzzle of the day/ }).click();
  await expect(page.locator(".learning")).toBeVisible();
  expect(files).toHaveLength(1);
});

test("mancala.html analyses with two workers", async ({ page }) => {
  await watchShares(page);
  await page.goto(`${pathToFileURL(join(DIST, "mancala.html"))}#game=toguz&view=analysis`);
  await sharedByTwo(page);
});

test("the settings offer mancala.html, which keeps its games too", async ({ page }) => {
  await page.goto("./");
  await openFromMenu(page, "Settings");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the game as one file" }).click();
  const saved = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(saved);

  await page.goto(`${pathToFileURL(saved)}#game=kalah&opponent=human&moves=C`);
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([/Kalah/]);
});

test("offline, the page says that mancala.html cannot be downloaded", async ({
  page,
  context,
  faults,
}) => {
  faults.allow(/ERR_INTERNET_DISCONNECTED/);
  await page.goto("./");
  await openFromMenu(page, "Settings");
  await context.setOffline(true);
  await page.getByRole("link", { name: "Download the game as one file" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
});
