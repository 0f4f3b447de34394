import { readFileSync } from "node:fs";
import { URL, URLSearchParams } from "node:url";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { button, lastSaid, openFromMenu, playInstantly, press } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 }, timezoneId: "Pacific/Auckland" });
test.beforeEach(async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playInstantly(page);
});

const status = (page) => page.locator(".status");
const daily = (page) => page.getByRole("dialog").getByRole("button", { name: /Puzzle of the day/ });
const openLearn = (page) => page.getByRole("banner").getByRole("button", { name: /Learn/ }).click();
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Solves the Oware puzzle on the board, which its link names. */
async function solve(page) {
  await openFromMenu(page, "Share");
  const link = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await page.keyboard.press("Escape");
  const board = new URLSearchParams(link.hash.slice(1)).get("start");
  const file = readFileSync(new URL("../../app/data/puzzles/oware.txt", import.meta.url), "utf8");
  const line = file.split("\n").find((each) => each.includes(` ${board} `));
  const solution = line.split(" ").slice(3);
  await press(page, ...solution.filter((token) => token === token.toUpperCase()));
  await expect(status(page)).toContainText("Solved!");
}

test("the puzzle of the day changes at local midnight, and its result is shared", async ({
  page,
}) => {
  // In UTC, both times are on the same day.
  await page.clock.setFixedTime("2027-01-10T23:50:00+13:00");
  await page.goto("./#game=oware&opponent=1");
  await openLearn(page);
  await daily(page).click();
  await solve(page);

  await page.clock.setFixedTime("2027-01-11T00:10:00+13:00");
  await page.reload();
  await openLearn(page);
  await expect(daily(page)).toHaveText("Puzzle of the daySolved on 1 day");
  await daily(page).click();
  await solve(page);
  await button(page, "Share").click();
  await expect(status(page)).toContainText(/copied/i);
  expect((await clipboard(page)).split("\n")).toEqual([
    "Oware puzzle of the day, 2027.01.11",
    "🟩",
    "Solved at the first try. That’s 2 days in a row.",
    expect.stringMatching(/#game=oware&start=[-\dS]+&puzzle=oware-\w+$/),
  ]);
});

test("homework is set on a phone, and a pupil reads all of its question as text", async ({
  page,
  context,
}) => {
  const question = "<b>Which move</b> wins the most seeds, and what must come after it? "
    .repeat(3)
    .slice(0, 140);
  await page.goto("./#game=oware&view=analysis");
  await openFromMenu(page, "Set homework");
  await press(page, "C", "f", "A");
  await button(page, "Done").click();
  await page.getByRole("textbox", { name: /Your question/ }).fill(question);
  await expect(page.getByRole("img", { name: "QR code" })).toBeAttached();
  await expectAccessible(page);
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");

  const pupil = await context.newPage();
  await pupil.goto(await clipboard(page));
  await expect(status(pupil)).toHaveText(question);
  await expect(lastSaid(pupil)).toContainText(question);
  const [strip, text] = await Promise.all(
    [status(pupil), status(pupil).locator("p")].map((each) => each.boundingBox())
  );
  expect(text.height).toBeLessThanOrEqual(strip.height);
  await press(pupil, "C", "A");
  await expect(status(pupil)).toContainText("Solved!");
});
