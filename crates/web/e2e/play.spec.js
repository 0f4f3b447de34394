import { expect, test } from "./support/fixtures.js";
import { GAMES, woodIsSharp } from "./support/games.js";
import {
  atRest,
  board,
  button,
  lastSaid,
  pit,
  playInstantly,
  playToTheEnd,
  press,
  readPits,
  store,
} from "./support/player.js";

const LAST_MOVE = "opponent=human&start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S";

test.describe("without motion", () => {
  test.beforeEach(({ page }) => playInstantly(page));

  for (const game of GAMES) {
    test(`${game} is played to its end against the computer`, async ({ page }) => {
      await page.goto(`./#game=${game}&opponent=1`);
      await playToTheEnd(page);
      await expect(board(page)).toHaveAttribute("data-turn", "none");
      await expect(page.getByRole("log")).toContainText(/ wins?!|a draw/);
    });
  }

  test("a plate of Ô ăn quan counts a mandarin and a debt", async ({ page }) => {
    await page.goto("./#game=oanquan&opponent=human&start=0-0-1-0-0-0Q-0-0-0-0-0-7q-40-2-S");
    await press(page, "C", "D");
    await expect(page.locator(".board-score")).toHaveText(["50", "−3"]);
    await expect(page.locator(".board-plate.north .board-debt")).toHaveText("owes 3");
    await expect(store(page, "south")).toHaveAccessibleName(/a mandarin and 37 stones/);
  });

  test("a match goes on over several rounds", async ({ page }) => {
    await page.goto("./#game=congkak&opponent=human&rounds=true&round_limit=3");
    expect(await playToTheEnd(page)).toBe(3);
    await expect(page.getByRole("heading", { name: /match/ })).toBeVisible();
  });

  test("a match of Mangala goes on until the sets decide it", async ({ page }) => {
    await page.goto("./#game=mangala&opponent=1&sets=3");
    expect(await playToTheEnd(page)).toBeGreaterThan(1);
    await expect(page.getByRole("region", { name: /match/ })).toContainText("Sets: you");
    await expect(page.getByRole("heading", { level: 1 })).toContainText(/Set [23] of 3 · Sets/);
  });

  test("Avalanche is found in the picker, and played to its end", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("heading", { level: 1 }).getByRole("button").click();
    await page.getByRole("button", { name: "Change game" }).click();
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(16);
    await page.getByRole("searchbox").fill("avalanche");
    await page.getByRole("listitem").getByRole("button").click();
    await button(page, "Play").click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Avalanche");
    await playToTheEnd(page);
    await expect(page.getByRole("log")).toContainText(/ wins?!|a draw/);
  });

  test("a game, an opponent and a starter are chosen", async ({ page }) => {
    await page.goto("./");
    await expect(pit(page, "A")).toHaveAttribute("data-seeds", "4");
    await page.getByRole("heading", { level: 1 }).getByRole("button").click();
    await page.getByRole("button", { name: "Change game" }).click();
    await page.getByRole("searchbox").fill("toguz xorgol");
    await page.getByRole("listitem").getByRole("button").click();
    await page.getByRole("radio", { name: "Hamster, rated" }).check();
    await page.getByRole("group", { name: "Who starts?" }).getByLabel("Hamster").check();
    await button(page, "Play").click();
    await expect(lastSaid(page)).toContainText("Hamster played");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Toguz KorgoolHamster");
    await expect(board(page)).toHaveAttribute("data-turn", "north");
  });

  test("the result names the leftover rule, and the winner starts the rematch", async ({
    page,
  }) => {
    await page.goto(`./#game=mancala&${LAST_MOVE}`);
    await press(page, "F");
    await expect(page.getByRole("region", { name: "Player 1 wins" })).toContainText("for nobody");
    await page.goto(`./#game=kalah&${LAST_MOVE}`);
    await expect(pit(page, "F")).toHaveAttribute("data-seeds", "1");
    await press(page, "F");
    await expect(store(page, "north")).toHaveAttribute("data-seeds", "25");
    await expect(page.getByRole("region", { name: "Player 2 wins" })).toContainText("their owner");
    await button(page, "Rematch").click();
    await expect(lastSaid(page)).toContainText("Games 0–1. Player 2’s turn.");
  });

  test("Oware ends by itself when nothing can be fed, and by repetition", async ({ page }) => {
    await page.goto("./#game=oware&opponent=human&start=1-0-0-0-0-0-0-0-0-0-0-0-23-24-S");
    await expect(page.getByRole("region", { name: "draw" })).toContainText("could not reach");
    await page.goto("./#game=oware&opponent=human&start=1-0-0-0-0-0-1-0-0-0-0-0-23-23-S");
    await expect(pit(page, "a")).toHaveAttribute("data-seeds", "1");
    await press(page, ..."AaBbCcDdEeFf");
    await expect(page.getByRole("region", { name: "draw" })).toContainText("repetition");
  });

  test("a callout is dropped by undo and by the end of the game", async ({ page }) => {
    // With the clock stopped, none can go by itself.
    await page.clock.install();
    await page.goto("./#game=kalah&opponent=human&start=0-0-0-0-2-1-5-0-0-0-0-0-20-20-S");
    await atRest(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    const callouts = page.locator(".board-callout");
    await press(page, "F");
    await expect(callouts).toHaveText(["Another turn!"]);
    await button(page, "Undo").click();
    await expect(callouts).toHaveCount(0);
    await press(page, "F", "E");
    await expect(callouts).toHaveText(["Another turn!"]);
    await press(page, "F");
    await expect(button(page, "Rematch")).toBeVisible();
    await expect(callouts).toHaveCount(0);
  });

  test("names are not cut short on a phone", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("./#game=sungka&opponent=1&rounds=true&name=Lola%20Remy%E2%80%99s%20rules");
    await woodIsSharp(page);
    const cut = await page
      .locator(".title .name > span, .title .detail, .board-player")
      .evaluateAll((all) => all.map((it) => it.scrollWidth > it.clientWidth));
    expect(cut).toEqual([false, false, false, false]);
  });

  test("a pit that cannot be played says why", async ({ page }) => {
    await page.goto("./#game=kalah&opponent=human&moves=C");
    await expect(pit(page, "C")).toHaveAttribute("aria-disabled", "true");
    await press(page, "C");
    await expect(page.locator(".status")).toHaveText("That one is empty.");
  });

  test("undo returns to my last choice, and the list and redo lead forward", async ({ page }) => {
    await page.goto("./#game=kalah&opponent=2&moves=C.A.c.d");
    await atRest(page);
    const end = await page.evaluate(readPits);
    await button(page, "Undo").click();
    await expect(lastSaid(page)).toContainText("Turn 1, after");
    await button(page, "Redo").click();
    await expect.poll(() => page.evaluate(readPits)).toBe(end);
    await page.locator('[data-ply="1"]').click();
    await expect(pit(page, "A")).toHaveAttribute("data-seeds", "4");
  });

  test("a score stays with its owner when the board is turned", async ({ page }) => {
    await page.goto("./#game=toguz&opponent=human&moves=G");
    const place = async () => (await pit(page, "A").boundingBox()).y;
    const before = await place();
    await page.keyboard.press("f");
    await expect.poll(place).not.toBe(before);
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(store(page, "south")).toHaveAccessibleName("Player 1’s store, 10 balls");
  });

  test("the board keeps its place through extra turns and passing the phone", async ({ page }) => {
    await page.goto("./#game=kalah&opponent=human");
    await woodIsSharp(page);
    const box = await pit(page, "A").boundingBox();
    for (const name of ["C", "A", "b"]) {
      await press(page, name);
      expect(await pit(page, "A").boundingBox()).toEqual(box);
    }
  });
});

test("undo and a new game leave no ghost move, whenever they come", async ({ page }) => {
  await page.goto("./#game=oware&opponent=6");
  await atRest(page);
  const start = await page.evaluate(readPits);
  await pit(page, "C").click();
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await button(page, "Undo").click();
  await atRest(page);
  await pit(page, "D").click();
  await page.keyboard.press("n");
  await button(page, "Play").click();
  await atRest(page);
  expect(await page.evaluate(readPits)).toBe(start);
  // Any reply to the cancelled searches has come by the time this one has.
  await press(page, "F");
  await expect(page.locator("[data-ply]")).toHaveText(["F", /^[a-f]$/]);
});
