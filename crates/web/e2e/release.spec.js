// A real copy of the first release is used, and then updated to this build. It takes minutes to
// build that copy, so this runs only if MANCALA_BASELINE names its site.

import { expect, test } from "./support/fixtures.js";
import { download, rows } from "./support/library.js";
import {
  AGAINST_COMPUTER,
  PLAYABLE_PIT,
  atRest,
  button,
  openFromMenu,
  playAndAwaitReply,
  press,
  readPits,
} from "./support/player.js";
import { DIST } from "./support/server.js";
import { buildOf, comeBackTo, offer, storedOffline } from "./support/versions.js";

test.skip(!process.env.MANCALA_BASELINE, "MANCALA_BASELINE names no build of the first release");
test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

const radio = (page, name) => page.getByRole("radio", { name });
const learn = (page) => page.getByRole("banner").getByRole("button", { name: /Learn/ }).click();

/** Stores one of everything by the release's own controls. Returns its export and its backup. */
async function useTheRelease(page) {
  await page.goto("./");
  await learn(page);
  await page.getByRole("button", { name: "Start the lessons" }).click();
  await press(page, "A");
  await expect(button(page, "Next")).toBeVisible();

  await page.goto("./#game=kalah&opponent=2&start=0-0-0-0-0-1-5-0-0-0-0-0-25-17-S");
  await press(page, "F");
  await expect(button(page, "Rematch")).toBeVisible();

  await page.goto("./#game=kalah&stones=5&opponent=human");
  await openFromMenu(page, "House rules", "Keep or send");
  await page.keyboard.type("Grandma");
  await button(page, "Keep").click();
  await button(page, "Play").click();
  await press(page, "A", "a");
  await openFromMenu(page, "Share");
  const record = await download(page, "Save as a file");
  await button(page, "Close").click();

  await openFromMenu(page, "Settings", "Walnut", "Close");
  await page.goto(`./${AGAINST_COMPUTER}`);
  await playAndAwaitReply(page);
  await openFromMenu(page, "Import and backup");
  const backup = await download(page, "Back up");
  await button(page, "Close").click();
  return { record, backup };
}

/** Looks for all of that in this build. */
async function expectEverything(page) {
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([
    /Oware.*Your turn · 2\smoves/,
    /Grandma.*2\smoves/,
    /Kalah.*26–22.*Level 2 · You won/,
  ]);
  await rows(page).getByText("Grandma").click();
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await openFromMenu(page, "New game", /^House rules/);
  await expect(radio(page, "Grandma")).toBeChecked();
  await button(page, "Close").click();
  await openFromMenu(page, "Settings");
  await expect(radio(page, "Walnut")).toBeChecked();
  await page.goto("./#game=mancala&opponent=1");
  await learn(page);
  await expect(page.getByRole("dialog")).toContainText("1 of 7");
  await button(page, "Close").click();
}

async function open(page, buffer) {
  await openFromMenu(page, "My games", "Import and backup");
  await page.getByLabel("Open a file").setInputFiles({ name: "file", mimeType: "", buffer });
}

test("what the first release stored and wrote opens whole after an update", async ({
  page,
  site,
  browser,
  faults,
}) => {
  test.slow();
  site.folder = process.env.MANCALA_BASELINE;
  const { record, backup } = await useTheRelease(page);
  const inGame = await page.evaluate(readPits);
  await openFromMenu(page, "Analyse");
  await page.locator(PLAYABLE_PIT).first().click();
  await atRest(page);
  const inSideLine = await page.evaluate(readPits);
  expect(inSideLine).not.toBe(inGame);
  await storedOffline(page);
  const released = await buildOf(page);

  site.folder = DIST;
  await comeBackTo(page);
  await page.context().setOffline(true);
  await offer(page).click();
  await expect(page.locator("html")).not.toHaveAttribute("data-build", released);
  await expect.poll(() => page.evaluate(readPits)).toBe(inSideLine);
  await button(page, "Back to the game").click();
  await expect.poll(() => page.evaluate(readPits)).toBe(inGame);
  await expectEverything(page);

  const context = await browser.newContext({ baseURL: site.url, serviceWorkers: "block" });
  await faults.watch(context);
  const other = await context.newPage();
  await other.goto("./");
  await open(other, backup);
  await expect(other.getByText("New to this device: 3")).toBeVisible();
  await button(other, "Close").click();
  await expectEverything(other);
  await open(other, record);
  await expect(other.locator("[data-ply]")).toHaveCount(2);
  await context.close();
});
