// The browser's Back button closes what is in front, and a reload returns to it.

import { expect, test } from "./support/fixtures.js";
import { atRest, button, openFromMenu, pit, playInstantly, press } from "./support/player.js";

const title = (page) => page.getByRole("heading", { level: 1 });
// The last Back leaves the page, so the call must have returned by then.
const back = (page) => page.evaluate(() => void setTimeout(() => history.back()));

test.beforeEach(({ page }) => playInstantly(page));

test("Back closes one thing at a time, through a reload, and then leaves", async ({ page }) => {
  await page.goto("./icons/icon.svg");
  await page.goto("./#game=oware&opponent=human&moves=A");
  await openFromMenu(page, "Analyse");
  await openFromMenu(page, "New game");
  await page.getByRole("button", { name: "Change game" }).click();
  await page.reload();
  await expect(page.getByRole("dialog", { name: "Choose a game" })).toBeVisible();
  await back(page);
  await expect(page.getByRole("dialog", { name: "New game" })).toBeVisible();
  await back(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(title(page)).toContainText("Analysis");
  await back(page);
  await expect(title(page)).toContainText("Two players");
  await back(page);
  await expect(page).toHaveURL(/icon\.svg$/);
});

test("after panels were closed by their buttons, one Back leaves", async ({ page }) => {
  await page.goto("./icons/icon.svg");
  await page.goto("./");
  for (const item of ["Settings", "Share"]) {
    await openFromMenu(page, item);
    await button(page, "Close").click();
  }
  await back(page);
  await expect(page).toHaveURL(/icon\.svg$/);
});

test("after links were opened in the tab, each Back still closes something or leaves", async ({
  page,
}) => {
  await page.goto("./icons/icon.svg");
  await page.goto("./");
  await openFromMenu(page, "Settings");
  await button(page, "Close").click();
  await page.goto("./#game=oware&opponent=human");
  await expect(title(page)).toContainText("Two players");
  await page.goto("./#game=bao&view=analysis");
  await expect(title(page)).toContainText("Analysis");
  await back(page);
  await expect(title(page)).not.toContainText("Analysis");
  await back(page);
  await expect(page).toHaveURL(/icon\.svg$/);
});

test("Back asks before it drops a board that was keyed in", async ({ page }) => {
  await page.goto("./#game=mancala&opponent=human");
  await openFromMenu(page, "Set up a position");
  await pit(page, "A").click();
  await button(page, "9").click();
  await back(page);
  await button(page, "Stay").click();
  await expect(pit(page, "A")).toHaveAttribute("data-seeds", "9");
  await back(page);
  await button(page, "Leave").click();
  await expect(pit(page, "A")).toHaveAttribute("data-seeds", "4");
});

test("with nowhere to store it, Back does not take moves back", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("./#game=oware&opponent=human");
  await openFromMenu(page, "Settings");
  await button(page, "Close").click();
  await press(page, "A", "a");
  await button(page, "Menu").click();
  await back(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await atRest(page);
  await expect(page.locator("[data-ply]")).toHaveCount(2);
});
