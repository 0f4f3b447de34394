import { expect, expectAccessible, test } from "./support/fixtures.js";
import { woodIsSharp } from "./support/games.js";
import {
  atRest,
  button,
  lastSaid,
  openFromMenu,
  pit,
  playInstantly,
  press,
  store,
} from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => playInstantly(page));

/** South wins with F, E and F, and only draws by beginning with E. */
const CHAIN = "./#game=kalah&opponent=6&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S";

const status = (page) => page.locator(".status");
const badges = (page) => page.locator(".board-badge");
const slider = (page) => page.getByRole("slider", { name: "Advantage, move by move" });
const reviewed = (page) =>
  expect(lastSaid(page)).toContainText(/^The review (is done|found)/, { timeout: 60_000 });

test("a hint shows a whole turn as numbered taps, and says why", async ({ page }) => {
  await page.goto(CHAIN);
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("Play F, E, F. You can go again and win.");
  await expect(badges(page)).toHaveText(["2", "1,3"]);
  await expect(pit(page, "F")).toHaveAccessibleName(/tap 1, 3$/);
  await expectAccessible(page);
  await press(page, "F", "E");
  await expect(badges(page)).toHaveText(["Tap"]);
});

test("a game is reviewed, retried and won by keyboard alone", async ({ page }) => {
  async function tabTo(target) {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs += 1) {
      expect(tabs, `tabs to reach ${target}`).toBeLessThan(30);
      await page.keyboard.press("Tab");
    }
  }
  async function activate(name) {
    await tabTo(page.getByRole("button", { name }));
    await page.keyboard.press("Enter");
  }
  await page.goto(`${CHAIN}&moves=E.F`);
  await activate("Review");
  await reviewed(page);
  await expectAccessible(page);
  await activate("Turn 1: your E");
  await expect(status(page)).toHaveText("Your E turned a win into a draw. Find a better move.");
  await page.keyboard.press("ArrowDown");
  await expect(pit(page, "F")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("Well found! F is the best move.");
  await expect(store(page, "south")).toHaveAttribute("data-seeds", "25");

  await tabTo(slider(page));
  await page.keyboard.press("End");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /^Turn 1 of 1/);
  await page.keyboard.press("Home");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /you win by 2 stones/);

  await activate("Why?");
  await activate("Retry");
  await tabTo(page.locator("[data-board] [tabindex='0']"));
  for (const name of ["F", "E", "F"]) {
    for (let at; (at = await page.locator(":focus").getAttribute("data-pit")) !== name;) {
      await page.keyboard.press(at < name ? "ArrowDown" : "ArrowUp");
      await expect(pit(page, at)).not.toBeFocused();
    }
    await page.keyboard.press("Enter");
    await expect(pit(page, name)).toHaveAttribute("data-seeds", "0");
    await expect(page.locator("[data-board]")).not.toHaveAttribute("aria-busy", "true");
  }
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("a new game puts the focus on the board, and a review where the arrows step", async ({
  page,
}) => {
  await page.goto(`${CHAIN}&moves=E.F`);
  await button(page, "Review").click();
  await expect(page.getByRole("region", { name: "Review" })).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("log")).toContainText("Turn 1, after your E.");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("turn 1 of 1");
  await openFromMenu(page, "New game");
  await button(page, "Play").click();
  await expect(page.locator("[data-pit]:focus")).toHaveCount(1);
});

test("a side line leaves the focus on the graph where it was", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./#game=oware&opponent=human&moves=A.a");
  await atRest(page);
  await page.keyboard.press("v");
  await press(page, "F");
  await slider(page).press("ArrowLeft");
  await expect(page.locator(".outlook")).toHaveCount(0);
  await expect(slider(page)).toBeFocused();
});

test("an avalanche board is copied, and its best turn is shown as taps", async ({ page }) => {
  await page.goto("./#game=oware&opponent=1");
  await openFromMenu(page, "Set up a position");
  await page.getByRole("button", { name: "Which game is it?" }).click();
  for (const name of ["Mancala", "Avalanche"]) await page.getByRole("radio", { name }).check();
  await expectAccessible(page);
  await button(page, "Set up this game").click();
  await button(page, "Clear").click();
  await page.keyboard.type("0 0 0 0 2 1 22 0 0 0 0 0 1 22 ");
  await expect(status(page)).toContainText("The total is right");
  await page.reload();
  await button(page, "Advice").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Avalanche");
  await expect(badges(page)).toHaveText(["2", "1,3"]);
  await button(page, "Show the value of each pit").click();
  await expect(badges(page)).toContainText(["★"]);
});

test("a tap on the graph goes to that point of the game", async ({ page }) => {
  await page.goto("./#game=oware&moves=A.a.B.b&view=analysis");
  await button(page, "Review").click();
  await slider(page).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("turn 2 of 3");
});

test("the advice keeps up with a held key, and a reload loses no move", async ({ page }) => {
  await page.goto("./#game=oware&moves=A.a.B.b.C.c.D.d&view=analysis");
  await expect(badges(page).first()).toBeVisible();
  for (let step = 0; step < 7; step += 1) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await expect(lastSaid(page)).toContainText(/Best( so far)?: [a-f]\./);
  await expect(badges(page)).toHaveCount(6);
  await expectAccessible(page);
  await press(page, "f");
  await expect(button(page, "Main line")).toBeVisible();
  await page.reload();
  await expect(page.locator("[data-node][aria-current]")).toHaveText("1… f");
  await button(page, "Back to the game").click();
  await expect(page.locator("[data-ply]")).toHaveCount(8);
});

test("a board is copied in the editor, refused while it is wrong, and advised on", async ({
  page,
}) => {
  await page.goto("./#game=oware&opponent=1");
  await woodIsSharp(page);
  const top = async (name) => (await pit(page, name).boundingBox()).y;
  const before = [await top("A"), await top("a")];
  await openFromMenu(page, "Set up a position");
  expect([await top("A"), await top("a")]).toEqual(before);

  await button(page, "Clear").click();
  await expectAccessible(page);
  for (const key of "3 0 0 0 0 1 10+ 2 3 1 0 0 0 0 4".split(" ")) await button(page, key).click();
  await page.keyboard.type("15 ");
  await button(page, "Advice").click();
  await expect(status(page)).toHaveText(
    "No advice yet. There are 47 pieces, but this game has 48."
  );

  await store(page, "north").click();
  await page.keyboard.type("16 ");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("48 of 48 seeds");
  await button(page, "Advice").click();
  await expect(status(page)).toHaveText("Best: F. It wins.");
});

for (const game of ["mancala", "sungka", "toguz", "bao"]) {
  test(`the pits of ${game} keep their size in the analysis and the editor`, async ({ page }) => {
    await page.goto(`./#game=${game}&view=analysis`);
    for (const next of ["Edit", "Clear", "Done"]) {
      await expect(button(page, next)).toBeInViewport({ ratio: 1 });
      const { width, height } = await page.locator("[data-pit]").first().boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      await button(page, next).click();
    }
  });
}

test("on a phone the findings leave the board and the graph's names uncovered", async ({
  page,
}) => {
  await page.goto(`${CHAIN}&moves=E.F`);
  await button(page, "Review").click();
  await reviewed(page);
  const box = (selector) => page.locator(selector).last().boundingBox();
  const [board, findings] = [await box("[data-board]"), await box(".findings")];
  expect(board.y + board.height).toBeLessThanOrEqual(findings.y);
  const name = await box(".graph span");
  expect(name.x + name.width).toBeLessThanOrEqual((await box(".graph svg")).x);

  await button(page, "Moves").click();
  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially("A bad <b>day</b>");
  await expectAccessible(page);
  await page.goBack();
  await page.reload();
  await expect(page.locator(".aside")).toContainText("A bad <b>day</b>");
  await expectAccessible(page);
});
