import { expect, test } from "./support/fixtures.js";
import { atRest, button, pit, playInstantly, press, readPits } from "./support/player.js";

async function expectReloadKeepsTheBoard(page) {
  const before = await page.evaluate(readPits);
  await page.reload();
  await atRest(page);
  expect(await page.evaluate(readPits)).toBe(before);
}

test("a link opens on its game, and a reload keeps the moves made since", async ({ page }) => {
  await playInstantly(page);
  await page.goto("./#game=kalah&opponent=human&stones=5&moves=B.F.a");
  await expect(page.locator("[data-ply]")).toHaveText([/^B/, /^F/, /^a/]);
  await press(page, "b");
  await expectReloadKeepsTheBoard(page);
  await expect(page.locator("[data-ply]")).toHaveCount(4);
});

test("a move is saved before its stones have landed", async ({ page }) => {
  await page.goto("./#game=oware&opponent=human");
  await pit(page, "C").click();
  await page.reload();
  await expect(pit(page, "C")).toHaveAttribute("data-seeds", "0");
});

test("with storage blocked, play goes on and says that it cannot save", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  await page.goto("./#game=oware&opponent=1");
  await press(page, "C");
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await button(page, "Dismiss").click();
  await expect(page.locator("[data-ply]")).toHaveCount(2);
  await expectReloadKeepsTheBoard(page);
});

test("a bad link is refused as text, and the game in progress is kept", async ({ page }) => {
  await page.goto("./#game=oware&opponent=human&moves=C");
  await atRest(page);
  await page.goto("./#game=<b>chess</b>");
  await expect(page.getByRole("alert")).toContainText("no game called “<b>chess</b>”");
  await expect(pit(page, "C")).toHaveAttribute("data-seeds", "0");
});

test("the mute is remembered", async ({ page }) => {
  await page.goto("./");
  await button(page, "Turn sound off").click();
  await page.reload();
  await expect(button(page, "Turn sound on")).toBeVisible();
});

test("a setting changed in one tab is not undone by another", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto("./"), other.goto("./")]);
  await atRest(other);
  await button(page, "Turn sound off").click();
  await expect(button(other, "Turn sound on")).toBeVisible();
});

test("should the page panic, it says so and a reload resumes the game", async ({
  page,
  faults,
}) => {
  faults.allow(/^(page|console) error/);
  await page.goto("./#game=oware&opponent=human&moves=C&view=analysis");
  await atRest(page);
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name) => create(name === "fieldset" ? "no such element" : name);
  });
  await page.keyboard.press("n");
  await expect(page.getByRole("alert")).toContainText("Reload it to carry on");
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Two players");
  await expect(pit(page, "C")).toHaveAttribute("data-seeds", "0");
});
