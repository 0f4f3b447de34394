// My games: keeping, two tabs, a store that fails, import, export and backup.

import { test, expect, expectAccessible } from "./support/fixtures.js";
import { download, manyGames, plant, rows } from "./support/library.js";
import { atRest, button, openFromMenu, playInstantly, press } from "./support/player.js";

const OWARE = "./#game=oware&opponent=human&moves=A.a";
const plies = (page) => page.locator("[data-ply]");
const pick = (page, label, name, buffer) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer });

test.beforeEach(({ page }) => playInstantly(page));

test("a game outlives the next, and can be renamed, deleted, undeleted and resumed", async ({
  page,
}) => {
  await page.goto(OWARE);
  await atRest(page);
  await page.goto("./#game=kalah&opponent=human&moves=C");
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([/Kalah.*1\smove/, /Oware.*2\smoves/]);
  await rows(page).last().getByLabel("Options").click();
  await page.getByLabel("Title of this game").fill("<i>With Ama</i>");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await button(page, "Delete").click();
  await expect(rows(page).last()).toContainText("Deleted: <i>With Ama</i>");
  await expect(button(page, "Deleted: <i>With Ama</i>. Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(rows(page).last()).toContainText(/2\smoves/);
  await button(page, "Close").click();
  await openFromMenu(page, "My games");
  await rows(page).getByText("<i>With Ama</i>").click();
  await expect(plies(page)).toHaveText(["A", "a"]);
});

test("two tabs on one game never overwrite each other", async ({ page, context }) => {
  await page.goto(OWARE);
  await atRest(page);
  const other = await context.newPage();
  await other.goto("./");
  await expect(plies(other)).toHaveCount(2);
  await press(page, "B", "b");
  await press(other, "C");
  await expect(other.getByRole("alert")).toContainText("Both are kept");
  await page.reload();
  await expect(plies(page)).toHaveText(["A", "a", "B", "b"]);
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([/3\smoves/, /4\smoves/]);
});

test("with the store full, play goes on and what was kept is still there", async ({ page }) => {
  await page.goto(OWARE);
  await plant(page, manyGames(1));
  await page.evaluate(() => {
    // A full disk shows itself as a transaction that is aborted.
    IDBObjectStore.prototype.put = function () {
      queueMicrotask(() => this.transaction.abort());
    };
  });
  await press(page, "B", "b");
  await expect(page.getByRole("alert")).toContainText("blocked or full");
  await expect(plies(page)).toHaveCount(4);
  await button(page, "Dismiss").click();
  await expect(button(page, "Not saved")).toBeVisible();
  await page.reload();
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([/4\smoves/, /Evening 1/]);
});

test("a connection that the browser closes is opened again without a word", async ({ page }) => {
  await page.addInitScript(() => {
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...how) {
      window.connection = this;
      return begin.apply(this, how);
    };
  });
  await page.goto(OWARE);
  await page.waitForFunction(() => window.connection);
  await page.evaluate(() => window.connection.close());
  await press(page, "B");
  await page.goto("./#game=kalah");
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([/3\smoves/]);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toMatch("unsaved");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a page that stalls while the store opens raises no alarm", async ({ page }) => {
  await page.addInitScript(() => {
    const open = IDBFactory.prototype.open;
    IDBFactory.prototype.open = function (...what) {
      window.openings = (window.openings ?? 0) + 1;
      queueMicrotask(() => {
        for (const end = performance.now() + 8_500; performance.now() < end;);
      });
      return open.apply(this, what);
    };
  });
  await page.goto(OWARE);
  await openFromMenu(page, "My games");
  await expect(page.getByRole("dialog")).toContainText("1 game.");
  expect(await page.evaluate(() => window.openings)).toBe(1);
});

test("with the store blocked, My games says so and a friend's link still opens", async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await page.goto("./#game=oware&opponent=friend&side=north&id=a1&moves=C");
  await expect(page.locator('[data-turn="north"]')).toBeVisible();
  await openFromMenu(page, "My games");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("cannot be read");
});

test("a damaged game is set aside while the rest open", async ({ page }) => {
  await page.goto("./");
  const [[id, text], sound] = manyGames(2);
  await plant(page, [[id, text.slice(0, 80)], sound, ["odd", { a: 1 }], ["new", '{"version":99}']]);
  await openFromMenu(page, "My games");
  await expect(page.getByRole("alert")).toContainText("set aside");
  await expect(page.getByRole("dialog")).toContainText(/2 damaged games.*1 game needs a newer/);
  await page.getByText("Evening 2").click();
  await expect(plies(page)).toHaveCount(60);
});

test("a thousand games are listed, the latest first, and searched", async ({ page }) => {
  await page.goto("./");
  await plant(page, manyGames(1000));
  await openFromMenu(page, "My games");
  await expect(page.getByRole("dialog")).toContainText("1000 games.");
  await expect(rows(page).first()).toContainText("Evening 1000");
  await page.getByRole("searchbox").pressSequentially("evening 777");
  await expect(rows(page)).toHaveText([/Evening 777/]);
});

test("a file in Windows-1251 opens as a list, with its fault named", async ({ page }) => {
  const game = (name, move) => `[White "${name}"]\r\n1. 76 76 2. 99 89 3. 12 ${move} 1-0\r\n`;
  const games =
    game("Bek", "56").repeat(400) + game("Eset", "57") + game("\xC8\xE2\xE0\xED", "56\xF5");
  await page.goto("./");
  await openFromMenu(page, "My games", "Import and backup");
  await expectAccessible(page);
  await pick(page, "Open a file", "club.txt", Buffer.from(games, "latin1"));
  await expect(page.getByRole("alert")).toContainText("Game 401. Line 802: Move 3 is written “57”");
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("иван");
  await rows(page).getByText("402. Иван").click();
  await expect(plies(page)).toHaveCount(6);
});

test("records are taken by drop and by paste, and a huge file is refused", async ({ page }) => {
  await page.goto("./");
  await atRest(page);
  const drop = (text, times, files = 1) =>
    page.evaluate(
      ([part, count, copies]) => {
        const dataTransfer = new DataTransfer();
        for (let copy = 0; copy < copies; copy += 1) {
          dataTransfer.items.add(new File([part.repeat(count)], "game"));
        }
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [text, times, files]
    );
  await drop("1: 6L* 5L;", 1);
  await expect(plies(page)).toHaveText(["A6L*", "a5L"]);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1. E c 2. D");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(plies(page)).toHaveCount(3);
  await drop("1. E c", 1, 3);
  await expect(plies(page)).toHaveCount(2);
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("alert")).toContainText("Only the first file was opened");
  await drop("x", 21 << 20);
  await expect(page.getByRole("alert")).toContainText("20 MB");
});

test("an export and a backup carry games to another profile", async ({
  page,
  browser,
  site,
  faults,
}) => {
  await page.goto("./#game=kalah&stones=5&opponent=human&moves=B.F");
  await openFromMenu(page, "Share");
  const record = await download(page, "Save as a file");
  await page.goto(OWARE);
  await openFromMenu(page, "My games", "Import and backup");
  const backup = await download(page, "Back up");

  const profile = await browser.newContext({ serviceWorkers: "block" });
  await faults.watch(profile);
  const other = await profile.newPage();
  await other.goto(site.url);
  await openFromMenu(other, "My games", "Import and backup");
  await pick(other, "Open a file", "game.mgn", record);
  await expect(plies(other)).toHaveText([/^B/, /^F/]);
  await openFromMenu(other, "My games", "Import and backup");
  await pick(other, "Restore", "backup.jsonl", backup);
  await expect(other.getByRole("dialog")).toContainText("New to this device: 2.");
  await other.getByRole("radio", { name: "Games" }).check();
  await expect(rows(other)).toHaveCount(3);
  await other.reload();
  await expect(button(other, "Turn sound on")).toBeVisible();
  await profile.close();
});
