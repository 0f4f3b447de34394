import { expect, expectAccessible, test } from "./support/fixtures.js";
import {
  atRest,
  button,
  lastSaid,
  openFromMenu,
  pit,
  playInstantly,
  press,
} from "./support/player.js";

test.beforeEach(({ page }) => playInstantly(page));

/** The accessibility tree's line for the focused element, such as `button "Your pit C…"`. */
const heard = (page) => page.locator(":focus").ariaSnapshot();

/** Walks the board with the arrow keys to a pit of ours that a screen reader says can be played. */
async function findPlayablePit(page, random) {
  for (;;) {
    await page.keyboard.press(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"][random() % 4]);
    if (/your pit (?!.*\[disabled\])/i.test(await heard(page))) return;
  }
}

test("a game of Bao is played from the accessibility tree and the keyboard alone", async ({
  page,
}) => {
  let seed = 5;
  const random = () => (seed = (seed * 48271) % 2147483647) >> 8;
  await page.goto("./#game=bao&opponent=4");
  await atRest(page);
  while (!/pit/.test(await page.keyboard.press("Tab").then(() => heard(page))));
  let questions = 0;
  while (!/win/.test((await page.getByRole("log").ariaSnapshot()).split("\n").at(-1))) {
    // When there is a question, the focus is already on one of its answers.
    if (/"[A-Z][a-z ]+: Your pit/.test(await heard(page))) questions += 1;
    else await findPlayablePit(page, random);
    await page.keyboard.press("Enter");
    await atRest(page);
  }
  expect(questions).toBeGreaterThan(0);
  expect(await heard(page)).toContain("pit");
});

test("each of the computer's moves in a row is told, in order, and focus stays", async ({
  page,
}) => {
  await page.goto("./#game=mancala&opponent=6&start=2-0-1-0-0-9-0-0-0-3-2-1-15-15-S");
  await pit(page, "A").focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("Dragon played");
  await atRest(page);
  const told = (await page.getByRole("log").locator("p").allTextContents())
    .map((line) => line.match(/^Dragon played (\w)/)?.[1])
    .filter(Boolean);
  const listed = (await page.locator("[data-ply]").allTextContents()).slice(1);
  expect(told.length).toBeGreaterThanOrEqual(3);
  expect(told).toEqual(listed.map((entry) => entry[0]));
  await expect(pit(page, "A")).toBeFocused();
});

test("one key reads the board, and ? lists the keys", async ({ page }) => {
  await page.goto("./#game=oware&opponent=1");
  await pit(page, "B").focus();
  await page.keyboard.press("b");
  await expect(lastSaid(page)).toContainText("Your row, A to F: 4, 4, 4, 4, 4, 4.");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText(
    "Read the whole board"
  );
  await page.keyboard.press("Escape");
  await expect(pit(page, "B")).toBeFocused();
});

test("Tab leaves the board", async ({ page }) => {
  await page.goto("./#game=oware&opponent=human");
  await pit(page, "B").focus();
  await expect(pit(page, "B")).toHaveAttribute("tabindex", "0");
  await page.keyboard.press("Tab");
  await expect(button(page, "Undo")).toBeFocused();
});

test("focus goes to the board when the button that had it goes away", async ({ page }) => {
  await page.goto("./#game=kalah&opponent=human&start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S");
  await press(page, "F");
  await button(page, "Rematch").press("Enter");
  await expect(page.locator("[data-pit]:focus")).toHaveCount(1);
});

for (const [colorScheme, viewport] of [
  ["light", { width: 360, height: 640 }],
  ["dark", { width: 1280, height: 720 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing on the board, a result or a refusal", async ({ page }) => {
      await page.goto("./#game=omweso&opponent=1");
      await atRest(page);
      await expectAccessible(page);
      await page.goto("./#game=kalah&opponent=human&start=0-0-0-0-0-1-5-0-0-0-0-0-22-20-S&moves=F");
      await expect(button(page, "Rematch")).toBeVisible();
      await page.goto("./#game=kalah&moves=C.C");
      await expect(page.getByRole("alert")).toBeVisible();
      await expectAccessible(page);
    });

    test("axe finds nothing behind any item of the menu, or in the picker", async ({ page }) => {
      const game = "./#game=kalah&opponent=human&moves=C.F.a";
      await page.goto(game);
      await button(page, "Menu").click();
      await expectAccessible(page);
      const items = page.locator("dialog .sheet-body button");
      await expect(items).not.toHaveCount(0);
      for (const item of await items.all()) {
        // The link closes whatever the last item opened.
        await page.goto(game);
        await expect(page.getByRole("dialog")).toBeHidden();
        await button(page, "Menu").click();
        await item.click();
        await expectAccessible(page);
      }
      await page.keyboard.press("Escape");
      await openFromMenu(page, "New game");
      await page.getByRole("button", { name: "Change game" }).click();
      await expectAccessible(page);
    });
  });
}
