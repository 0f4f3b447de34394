// Every screen in the pseudo-language, on a small phone: nothing is in English, and all of it fits.

import { expect, test } from "./support/fixtures.js";
import { GAMES } from "./support/games.js";
import { atRest, pit, playInstantly, press } from "./support/player.js";
import { cutOffWords, plainWords, pseudo } from "./support/wording.js";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => playInstantly(page));

const LAST_MOVE = "game=kalah&opponent=1&start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S";

let visits = 0;

/** Loads the page afresh. */
async function open(page, fragment) {
  visits += 1;
  await page.goto(`./?${visits}#${fragment}&lang=en-XA`);
  await atRest(page);
}

const control = (scope, english, role = "button") =>
  scope.getByRole(role, { name: pseudo(english) }).first();
const dialog = (page) => page.getByRole("dialog");

async function fromMenu(page, item) {
  await control(page, "Menu").click();
  await control(dialog(page), item).click();
}

/** Checks what is on the screen, and carries on so that one run lists every fault. */
async function check(page, screen) {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const each of document.querySelectorAll("details")) each.open = true;
    for (const each of document.getAnimations()) {
      if (each.effect.getComputedTiming().endTime < 2000) each.finish();
    }
  });
  expect.soft(await plainWords(page), `English in ${screen}`).toEqual([]);
  // A busy page can show new words for a moment before it fits them.
  const patiently = expect.configure({ soft: true, timeout: 5_000 });
  await patiently.poll(() => page.evaluate(cutOffWords), `fit of ${screen}`).toEqual([]);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${screen}.png` });
}

test("the checks find English and words that do not fit", async ({ page }) => {
  await page.goto("./#game=kalah&opponent=1");
  await atRest(page);
  expect(await plainWords(page)).toContain("Rules");
  expect(await page.evaluate(cutOffWords)).toEqual([]);
  await page.getByRole("button", { name: "Rules" }).evaluate((rules) => {
    rules.append("Rules".repeat(20));
  });
  expect(await page.evaluate(cutOffWords)).toContain(`cut off: ${"Rules".repeat(20)}`);
});

for (const game of GAMES) {
  test(`${game}: the board, a hint, the rules, the house rules and the lessons`, async ({
    page,
  }) => {
    await open(page, `game=${game}&opponent=1`);
    await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
    await check(page, `${game}-board`);
    await page.keyboard.press("h");
    await expect(page.getByRole("log")).toContainText(/Ṕ+ĺ+á+ý|Ť+ř+ý/);
    await check(page, `${game}-hint`);
    await page.keyboard.press("r");
    await expect(dialog(page).getByRole("heading", { name: pseudo("The aim") })).toBeVisible();
    await check(page, `${game}-rules`);
    await control(dialog(page), "Change the rules").click();
    await expect(control(page, "Usual rules", "radio")).toBeVisible();
    await check(page, `${game}-house-rules`);
    await open(page, `game=${game}&opponent=1`);
    await control(page, "Learn").click();
    await expect(control(page, "Start the lessons")).toBeVisible();
    await check(page, `${game}-learn`);
    await control(page, "Start the lessons").click();
    await atRest(page);
    await check(page, `${game}-lesson`);
  });
}

test("every lesson of the game with the longest words", async ({ page }) => {
  await open(page, "game=bao&opponent=1");
  const lessons = page.locator(".lessons .all button");
  await control(page, "Learn").click();
  await expect(lessons.nth(10)).toBeAttached();
  for (let index = 0, count = await lessons.count(); index < count; index += 1) {
    await lessons.nth(index).dispatchEvent("click");
    await expect(dialog(page)).toBeHidden();
    await check(page, `lesson-${index}`);
    await page.getByRole("heading", { level: 1 }).getByRole("button").click();
  }
});

test("every item of the menu", async ({ page }) => {
  test.slow();
  const game = "game=kalah&opponent=human&moves=C.F.a";
  await open(page, game);
  await control(page, "Menu").click();
  await check(page, "menu");
  const items = page.locator("dialog .sheet-body button");
  const count = await items.count();
  expect(count).toBeGreaterThan(6);
  for (let index = 0; index < count; index += 1) {
    await open(page, game);
    await control(page, "Menu").click();
    await items.nth(index).click();
    await expect(page.getByRole("dialog", { name: pseudo("Menu") })).toBeHidden();
    await check(page, `menu-${index}`);
  }
  await control(dialog(page), "Keyboard").click();
  await expect(page.locator(".keys")).toBeVisible();
  await check(page, "keys");
});

test("the new game, with each opponent, and the picker", async ({ page }) => {
  await open(page, "game=bao-kujifunza&opponent=1");
  await fromMenu(page, "New game");
  for (const opponent of ["Two players", "Friend", "Computer"]) {
    await control(page, opponent, "radio").check();
    await check(page, `new-game-${opponent}`);
  }
  await control(page, "Other", "radio").check();
  await dialog(page)
    .getByRole("textbox", { name: pseudo("Minutes") })
    .fill("0");
  await check(page, "new-game-clock");
  await page.locator(".chosen-game").click();
  await check(page, "picker");
  await page.getByRole("searchbox").fill("жжж");
  await check(page, "picker-none");
});

test("results, choices and notices", async ({ page }) => {
  for (const [screen, fragment, ...pits] of [
    ["result", LAST_MOVE, "F"],
    ["round", "game=namnam&opponent=human&rounds=true&start=0-0-0-0-0-1-3-0-0-2-0-2-24-16-S", "F"],
    ["swap", "game=kalah&pie=true&opponent=human", "A"],
    ["direction", "game=bao&opponent=human", "A6"],
    ["hand", "game=congkak&opponent=human", "A", "d"],
    ["refusal", "game=wari&opponent=human&start=1-0-0-0-0-2-1-2-0-0-0-0-21-21-S", "F"],
    ["friend", "game=oware&opponent=friend", "A"],
    ["bad-link", "game=kalah&moves=C.C"],
  ]) {
    await open(page, fragment);
    await press(page, ...pits);
    await check(page, screen);
  }
});

test("clocks, long names, an offer, resigning and looking back", async ({ page }) => {
  const names = "south=Қуанышбек&north=Александра";
  for (const game of ["congkak", "bao", "oware"]) {
    await open(page, `game=${game}&opponent=human&clock=420&increment=5&${names}`);
    await check(page, `clocks-${game}`);
  }
  await press(page, "A", "a");
  await fromMenu(page, "Offer a draw");
  await check(page, "offer");
  await control(page, "Decline").click();
  await fromMenu(page, "Names");
  await check(page, "names");
  await control(dialog(page), "Done").click();
  await fromMenu(page, "Resign");
  await check(page, "resign");
  await dialog(page)
    .getByRole("button", { name: /^Александра/ })
    .click();
  await expect(control(page, "Rematch")).toBeVisible();
  await check(page, "resigned");
  await page.keyboard.press("u");
  await check(page, "looking-back");

  await open(page, "game=oware&opponent=1&serious=true&start=1-1-0-0-0-0-1-1-0-0-0-0-22-22-S");
  await page.keyboard.press("h");
  await check(page, "serious");
  await open(page, "game=kalah&opponent=1&start=1-1-0-0-0-0-1-1-0-0-0-0-30-14-S");
  await check(page, "decided");
});

test("the moves, and each part of My games", async ({ page }) => {
  await open(page, LAST_MOVE);
  await press(page, "F");
  await page.keyboard.press("m");
  await check(page, "moves");
  await page.keyboard.press("Escape");
  await fromMenu(page, "My games");
  await control(page, "Options for").click();
  await check(page, "games");
  for (const part of ["Results", "Import and backup"]) {
    await control(page, part, "radio").check();
    await check(page, `games-${part}`);
  }
  await dialog(page).getByRole("textbox").fill("1. 76 98 2. 11 *\n\n1. 76 98 *");
  await control(page, "Open the text").click();
  await expect(control(page, "Add to My games")).toBeVisible();
  await check(page, "import");
});

test("the review, the analysis, the editor and a puzzle", async ({ page }) => {
  await open(page, "game=kalah&opponent=6&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S&moves=E.F");
  await control(page, "Review").click();
  await expect(control(page, "Turn 1")).toBeVisible();
  await check(page, "review");
  await control(page, "Turn 1").click();
  await check(page, "mistake");

  await open(page, "game=oware&moves=A.a&end=south-resignation&view=analysis");
  await control(page, "Details").click();
  await control(page, "Explorer").click();
  await control(page.locator(".steps"), "Back").click();
  await control(page, "Player", "combobox").fill("1");
  await expect(page.locator("button.opening").first()).toBeVisible();
  await check(page, "explorer");

  await open(page, "game=mancala&relay=true&capture=none&view=analysis");
  await expect(page.locator(".board-badge").first()).toBeVisible();
  await check(page, "analysis");
  await control(page, "Details").click();
  await expect(page.locator(".taps")).toBeVisible();
  await check(page, "taps");

  await open(page, "game=toguz&opponent=1");
  await fromMenu(page, "Set up a position");
  await pit(page, "A").click();
  await check(page, "keypad");
  await control(page, "Done").click();
  await page.getByRole("heading", { level: 1 }).getByRole("button").click();
  await expect(control(page, "Set up this game")).toBeVisible();
  await check(page, "editor-game");
  await page.keyboard.press("Escape");
  await pit(page, "A").click();
  await page.keyboard.press("3");
  await control(page, "Back to the game").click();
  await expect(control(dialog(page), "Stay")).toBeVisible();
  await check(page, "discard");

  await open(page, "game=oware&opponent=1");
  await control(page, "Learn").click();
  await control(page, "Puzzle of the day").click();
  await atRest(page);
  await check(page, "puzzle");
  await control(page, "Show me").click();
  await check(page, "puzzle-hint");
});
