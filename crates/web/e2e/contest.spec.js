// Names, clocks and endings off the board, on a phone.

import { expect, expectAccessible, test } from "./support/fixtures.js";
import { GAMES } from "./support/games.js";
import { atRest, board, button, openFromMenu, playInstantly, press } from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
test.beforeEach(({ page }) => playInstantly(page));

const clock = (page, side) => page.locator(`[data-clock="${side}"]`);

test("two people name themselves, play on the clock, and one resigns", async ({ page }) => {
  await page.goto("./#game=oware");
  await openFromMenu(page, "New game");
  await page.getByRole("radio", { name: "Two players" }).check();
  await page.getByLabel("Player 1’s name").fill("Ama");
  await page.getByLabel("Player 2’s name").fill("<b>Bo</b>");
  await page.getByRole("radio", { name: "7 min" }).check();
  await expectAccessible(page);
  await button(page, "Play").click();
  await expect(board(page)).toContainText("<b>Bo</b>");
  await press(page, "A");
  await expect(clock(page, "north")).toHaveText(/^6:/);
  await expect(clock(page, "south")).toHaveText("7:00");
  await expectAccessible(page);
  await openFromMenu(page, "Resign");
  await button(page, "<b>Bo</b> resigns").click();
  await expect(page.locator(".card")).toContainText("Ama wins!");

  await page.goto("./#game=kalah&opponent=1");
  await openFromMenu(page, "Names");
  await button(page, "<b>Bo</b>").click();
  await expect(page.getByLabel("Your name")).toHaveValue("<b>Bo</b>");
  await expect(board(page)).not.toContainText("Ama");
});

test("a loss on time survives a reload, whatever the calendar says", async ({ page }) => {
  await page.goto("./#game=oware&opponent=1&clock=3");
  await atRest(page);
  await page.evaluate(() => (Date.now = () => 1_000));
  await press(page, "A");
  await expect(page.locator(".card")).toContainText("You ran out of time.");
  await expect(page.getByRole("log")).toContainText("Your time is low");
  await page.reload();
  await expect(page.locator(".card")).toContainText("You ran out of time.");
  await expect(clock(page, "south")).toHaveText("0:00");
});

test("a reload gives no time back", async ({ page }) => {
  await page.goto("./#game=oware&opponent=human&clock=600&moves=A");
  await expect(clock(page, "north")).toHaveText(/^9:5[0-6]/);
  await page.reload();
  expect(await clock(page, "north").textContent()).toMatch(/^9:(5[0-6]|[0-4])/);
});

test("the tools stay beside a button, clear of the status at 150% text", async ({ page }) => {
  await page.goto("./#game=kalah&opponent=human&pie=true&moves=F");
  await page.evaluate(() => (document.documentElement.style.fontSize = "150%"));
  const status = await page.locator(".status p").boundingBox();
  for (const name of ["Undo", "Redo", "Moves", "Hint", "Swap sides"]) {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    expect((await button(page, name).boundingBox()).y).toBeGreaterThanOrEqual(
      status.y + status.height
    );
  }
});

test("lines reach the live region in the order they were said", async ({ page }) => {
  await page.goto("./#game=mancala&opponent=1&start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S");
  await atRest(page);
  await page.evaluate(() => {
    window.heard = [];
    const note = (changes) =>
      changes.forEach((it) => window.heard.push(it.addedNodes[0].textContent));
    new MutationObserver(note).observe(document.querySelector("[role=log]"), { childList: true });
  });
  await press(page, "F");
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([expect.stringMatching(/^You played F/), expect.stringMatching(/^You win/)]);
});

test("shortcuts work on a Cyrillic keyboard", async ({ page }) => {
  await page.goto("./");
  await atRest(page);
  await page.locator("body").dispatchEvent("keydown", { key: "т", code: "KeyN" });
  await expect(page.getByRole("dialog", { name: "New game" })).toBeVisible();
});

test("both clocks are in sight in every game", async ({ page }) => {
  for (const game of GAMES) {
    await page.goto(`./#game=${game}&opponent=human&clock=3600&north=Christopher%20Robin`);
    await expect(board(page)).toHaveAttribute("data-board", game);
    for (const side of ["south", "north"]) {
      await expect(clock(page, side), game).toBeInViewport({ ratio: 0.95 });
    }
  }
});
