// A first day on the ladder, and the return on the next.

import { expect, expectAccessible, test } from "./support/fixtures.js";
import { atRest, button, pit, playInstantly, playToTheEnd, press } from "./support/player.js";

const FIRST_DAY = new Date("2026-03-01T15:00:00");
const NEXT_DAY = new Date("2026-03-02T09:00:00");
const PHONE = { width: 360, height: 640 };

const title = (page) => page.getByRole("heading", { level: 1 });
const card = (page) => page.locator(".card");

/** Plays at random until a game is won, as about four in ten are against the first opponent. */
async function winAGame(page) {
  for (;;) {
    await playToTheEnd(page);
    if (await card(page).getByRole("heading", { name: "You win!" }).isVisible()) return;
    await button(page, "Rematch").click();
    await expect(card(page)).toBeHidden();
  }
}

test("a first win leads up the ladder, and the next day begins there", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(FIRST_DAY);
  await page.setViewportSize(PHONE);
  await playInstantly(page);
  await page.goto("./");
  await expect(title(page)).toContainText(/Chick, 1 of \d+/);
  await expect(page.locator(".status")).toContainText("Tap one of your pits");
  await button(page, "More games").click();
  await expect(page.getByRole("dialog", { name: "Choose a game" })).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Friends").click();
  await expect(page.getByRole("radio", { name: "Two players" })).toBeChecked();
  await button(page, "Close").click();

  await winAGame(page);
  await expect(card(page)).toContainText(/Rating \d+ \(\+\d+\)/);
  await expect(card(page)).not.toContainText("Looking for");
  const [, next] = (await card(page).locator(".primary").textContent()).match(/^Play (\w+)$/);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await button(page, "Share").click();
  expect((await download).suggestedFilename()).toBe("mancala.png");
  await page.close();

  await context.clock.setFixedTime(NEXT_DAY);
  const again = await context.newPage();
  await again.setViewportSize(PHONE);
  await again.goto("./");
  await expect(title(again)).toContainText(next);
  await expect(card(again)).toBeHidden();
  await expect(pit(again, "A")).toHaveAttribute("data-seeds", "4");
  await expect(button(again, "Daily puzzle")).toBeVisible();
  await expectAccessible(again);

  await button(again, "New game").click();
  await expect(again.getByRole("radio", { name: /^Chick.*Beaten/ })).toBeVisible();
  await expect(again.getByRole("radio", { name: `${next}, rated` })).toBeChecked();
  await expect(again.getByRole("img", { name: /^It went from 450 to/ })).toBeVisible();
  await expectAccessible(again);
  await button(again, "Close").click();
  await button(again, "Lesson 1").click();
  await expect(button(again, "Back to the game")).toBeVisible();
});

test("a laptop's side column has the opponent and the offers, and then the moves", async ({
  page,
}) => {
  await playInstantly(page);
  await page.goto("./#game=oware&opponent=rung9");
  await atRest(page);
  const moves = page.getByRole("region", { name: "Moves" });
  await expect(page.getByText(/^Fox, rated \d+/)).toBeVisible();
  await expect(button(page, "Daily puzzle")).toBeVisible();
  await expect(moves).toBeHidden();
  await press(page, "A");
  await expect(page.getByRole("log")).toContainText("Fox played");
  await expect(moves).toBeVisible();
  await expect(button(page, "Daily puzzle")).toBeHidden();
});
