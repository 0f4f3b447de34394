// Long games, held keys, repeated reloads and the like, which have broken other mancalas.

import { expect, test } from "./support/fixtures.js";
import { woodIsSharp } from "./support/games.js";
import {
  PLAYABLE_PIT,
  atRest,
  button,
  lastSaid,
  openFromMenu,
  pit,
  playInstantly,
  playToTheEnd,
  press,
  readPits,
  store,
  useSettings,
} from "./support/player.js";

const plies = (page) => page.locator("[data-ply]");
const title = (page) => page.getByRole("heading", { level: 1 });
const reviewed = (page) =>
  expect(lastSaid(page)).toContainText(/^The review (is done|found)/, { timeout: 90_000 });

test("a game of 700 moves is played, saved, reloaded and reviewed", async ({ page }) => {
  test.slow();
  await playInstantly(page);
  await page.goto("./#game=sungka&opponent=human&rounds=true");
  await playToTheEnd(page, 700);
  const pits = await page.evaluate(readPits);
  await page.reload();
  await expect(plies(page)).toHaveCount(700);
  await expect.poll(() => page.evaluate(readPits)).toBe(pits);
  await page.keyboard.press("v");
  await reviewed(page);
  // The key moves have taken room from the list since it was drawn.
  await expect(page.locator(".key-move").first()).toBeVisible();
  await expect(page.locator("[data-ply][aria-current]")).toBeInViewport();
});

test("a score of 10-0 stays with its owner through a flip, a turn and the review", async ({
  page,
}) => {
  await page.goto("./#game=toguz&opponent=human&moves=G");
  for (const change of [
    () => openFromMenu(page, "Flip the board"),
    () => page.setViewportSize({ width: 360, height: 640 }),
    () => page.keyboard.press("v"),
  ]) {
    await change();
    await expect(store(page, "south")).toHaveAccessibleName("Player 1’s store, 10 balls");
    await expect(store(page, "north")).toHaveAccessibleName("Player 2’s store, 0 balls");
  }
});

test("undo and a new game after the end leave the record whole", async ({ page }) => {
  await playInstantly(page);
  await page.goto("./#game=kalah&opponent=1");
  await playToTheEnd(page);
  const moves = await plies(page).allTextContents();
  await button(page, "Undo").click();
  await expect(button(page, "Rematch")).toBeHidden();
  await page.keyboard.press("n");
  await button(page, "Play").click();
  await expect(plies(page)).toHaveCount(0);
  await openFromMenu(page, "My games");
  await page.locator(".kept .words").click();
  await expect(plies(page)).toHaveText(moves);
  await expect(button(page, "Rematch")).toBeVisible();
});

test("face to face, the board holds still during a move and on an extra turn", async ({ page }) => {
  await useSettings(page, { face_to_face: true, sound: false });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#game=kalah&opponent=human");
  await woodIsSharp(page);
  const box = await pit(page, "A").boundingBox();
  for (const name of ["C", "A", "b"]) {
    await pit(page, name).click();
    expect(await pit(page, "A").boundingBox()).toEqual(box);
    await atRest(page);
    expect(await pit(page, "A").boundingBox()).toEqual(box);
  }
});

test("after an arrow is held through a game, the advice is for the position shown", async ({
  page,
}) => {
  await playInstantly(page);
  await page.goto("./#game=toguz&opponent=human");
  await playToTheEnd(page, 100);
  await page.keyboard.press("a");
  await expect(title(page)).toContainText("Analysis");
  // A press may come before the last is shown, so the game differs from run to run.
  const moves = await plies(page).count();
  for (const [arrow, steps, place] of [
    ["ArrowLeft", moves, "turn 1 of"],
    ["ArrowRight", moves - 1, `turn ${Math.ceil(moves / 2)} of`],
  ]) {
    for (let step = 0; step < steps; step += 1) await page.keyboard.down(arrow);
    await page.keyboard.up(arrow);
    await expect(title(page)).toContainText(place);
    await expect(lastSaid(page)).toContainText(/Best( so far)?: /);
    const names = (pits) => pits.map((each) => each.dataset.pit);
    const valued = page.getByRole("button", { name: /, (estimated|proved)$/ });
    expect(await valued.evaluateAll(names)).toEqual(
      await page.locator(PLAYABLE_PIT).evaluateAll(names)
    );
  }
});

test("after ten reloads in the middle of an analysis, it and the game go on", async ({ page }) => {
  await playInstantly(page);
  await page.goto("./#game=kalah&stones=6&opponent=6&moves=B.a&view=analysis");
  await press(page, "F");
  const pits = await page.evaluate(readPits);
  for (let reloads = 0; reloads < 10; reloads += 1) {
    await expect(page.locator(".board-badge").first()).toBeVisible();
    await expect(page.locator(".outlook.searching")).toBeVisible();
    await page.reload();
  }
  await expect(lastSaid(page)).toContainText(/Best( so far)?: /);
  expect(await page.evaluate(readPits)).toBe(pits);
  await button(page, "Back to the game").click();
  await expect(page.getByRole("log")).toContainText("Dragon");
  await playToTheEnd(page, 4);
  await expect(page.getByRole("log")).toContainText("Dragon played");
});
