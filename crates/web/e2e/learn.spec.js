import { readFileSync } from "node:fs";
import { URL } from "node:url";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { atRest, button, lastSaid, pit, playInstantly, press } from "./support/player.js";

test.beforeEach(({ page }) => playInstantly(page));

const status = (page) => page.locator(".status");
const entry = (page, name) => page.getByRole("dialog").getByRole("button", { name });
const learn = (page) => page.getByRole("banner").getByRole("button", { name: /Learn/ });

/** Presses a key until the focus is on something with such a name. */
async function reach(page, key, name) {
  for (let presses = 0; presses < 30; presses += 1) {
    const focus = page.locator(":focus");
    if ((await focus.count()) && name.test(await focus.ariaSnapshot())) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never leads to ${name}`);
}

test("the lessons of Mancala are taken by keyboard alone, and progress is kept", async ({
  page,
}) => {
  await page.goto("./");
  await expect(status(page)).toContainText("New to Mancala?");
  await reach(page, "Tab", /^- button "Learn"/);
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  await reach(page, "Tab", /Start the lessons/);
  await page.keyboard.press("Enter");
  await expect(lastSaid(page)).toContainText("Tap pit A");
  await reach(page, "Tab", /Your pit/);

  for (const pits of ["A", "E", "CB", "F", "B", "B", "F"]) {
    for (const name of pits) {
      const [, here] = (await page.locator(":focus").ariaSnapshot()).match(/Your pit (\w)/);
      await reach(page, here < name ? "ArrowRight" : "ArrowLeft", new RegExp(`Your pit ${name}`));
      await page.keyboard.press("Enter");
      await atRest(page);
    }
    await reach(page, "Tab", /button "(Next|Finish)"/);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "You can play Mancala!" })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(status(page)).not.toContainText("New to");
  await learn(page).click();
  await expect(page.getByRole("dialog")).toContainText("7 of 7");
});

test("a wrong move in a lesson is explained, and its pit is then marked", async ({ page }) => {
  await page.goto("./#game=oware&opponent=1");
  await learn(page).click();
  await page.getByText("How to play").click();
  await entry(page, "A chain").click();
  await press(page, "F");
  await expect(status(page)).toContainText("Not quite. To take the whole chain");
  await button(page, "Try again").click();
  await expect(pit(page, "E")).toHaveAccessibleName(/play this one/);
  await expectAccessible(page);
  await press(page, "E");
  await expect(status(page)).toContainText("Seven seeds!");
});

test("a strategy lesson answers a wrong move on the board, and leads to the next", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#game=oware&opponent=1");
  await learn(page).click();
  await page.getByText("Strategy", { exact: true }).click();
  await expect(page.getByText("0 of 12", { exact: true })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  // Pit F comes up where this entry was, so two quick clicks would be taken for a double tap.
  await entry(page, "Look before you grab").press("Enter");
  await press(page, "F");
  await expect(status(page)).toContainText("Not quite. Pit f ends in pit D");
  await expect(page.getByRole("log")).toContainText("The computer captured 5 seeds");
  await button(page, "Try again").click();
  await press(page, "D");
  await expect(status(page)).toContainText("Taking 2 would have cost you 5.");
  await learn(page).click();
  await entry(page, /Strategy 6: Two threats at once/).click();
  await expect(status(page)).toContainText("They can answer one threat");
});

test("a short game of Bao is played to its end, and the lessons go on", async ({ page }) => {
  await page.goto("./#game=bao&opponent=1");
  await learn(page).click();
  await page.getByText("How to play").click();
  await entry(page, "Game: your first win").click();
  await expect(status(page)).toContainText("Time for a real game");
  while ((await page.locator("[data-turn]").getAttribute("data-turn")) !== "none") {
    await page.locator('[data-pit]:not([aria-disabled="true"])').first().click();
    await atRest(page);
  }
  await button(page, "Next").click();
  await expect(page.getByRole("banner")).toContainText("The kimbi");
});

test("a puzzle refutes a wrong try, is solved, and counts in another tab", async ({
  page,
  context,
}) => {
  const data = readFileSync(new URL("../../app/data/puzzles/oware.txt", import.meta.url), "utf8");
  const solution = data.split("\n")[0].split(" ").slice(3);
  const other = await context.newPage();
  await other.goto("./#game=oware&opponent=1");
  await page.goto("./#game=oware&opponent=1");
  await learn(page).click();
  await page.getByText("By theme or difficulty").click();
  await page.getByText("All puzzles").click();
  await page.locator(".puzzles .all button").first().click();

  await page
    .locator(`[data-pit]:not([aria-disabled="true"], [data-pit="${solution[0]}"])`)
    .first()
    .click();
  await expect(status(page)).toContainText("Not that one.", { timeout: 60_000 });
  await expect(page.getByRole("log")).toContainText("The computer played");
  await button(page, "Try again").click();
  await press(page, ...solution.filter((token) => token === token.toUpperCase()));
  await expect(status(page)).toContainText("Solved!");

  await learn(other).click();
  await expect(other.getByRole("dialog")).toContainText("1 of 370");
});

for (const game of ["toguz", "bao"]) {
  test(`every task of ${game} fits a small phone, and no pit shrinks`, async ({ page }) => {
    const pitSize = async () => {
      const { width, height } = await page.locator("[data-pit]").first().boundingBox();
      return Math.min(width, height);
    };
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`./#game=${game}&opponent=1`);
    await atRest(page);
    await learn(page).click();
    const lessons = page.locator(".lessons .all button");
    await expect(lessons).not.toHaveCount(0);
    for (let index = 0; index < (await lessons.count()); index += 1) {
      await lessons.nth(index).dispatchEvent("click");
      await expect(page.getByRole("dialog")).toBeHidden();
      const [strip, text] = await Promise.all(
        [status(page), status(page).locator("p")].map((each) => each.boundingBox())
      );
      expect(text.height).toBeLessThanOrEqual(strip.height);
      expect(await pitSize()).toBeGreaterThanOrEqual(44);
      await learn(page).click();
      await expect(page.getByText("How to play")).toBeVisible();
    }
  });
}
