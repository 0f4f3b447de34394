// A press acts only on what was there when the finger came down.

import { fingers } from "./support/fingers.js";
import { expect, test } from "./support/fixtures.js";
import {
  atRest,
  board,
  button,
  openFromMenu,
  pit,
  playInstantly,
  press,
} from "./support/player.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const LAST_MOVE = "./#game=mancala&opponent=1&start=0-0-0-0-0-6-0-0-0-1-1-0-22-18-S";
const plies = (page) => page.locator("[data-ply]");

test("the touch that skips the last move does not press the result's buttons", async ({ page }) => {
  await page.goto(LAST_MOVE);
  await press(page, "F");
  const hand = await fingers(page);
  const spot = await hand.point(button(page, "Rematch"));
  await button(page, "Undo").click();
  await pit(page, "F").tap();
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await hand.down(spot);
  await expect(button(page, "Rematch")).toBeVisible();
  await hand.up();
  await page.evaluate(() => new Promise((done) => setTimeout(done, 400)));
  await expect(plies(page)).toHaveText([/^F/]);
  await button(page, "Rematch").tap();
  await expect(page.locator(".card")).toBeHidden();
});

test("a button that changes under a finger is not pressed", async ({ page }) => {
  await page.goto("./#game=omweso&opponent=human");
  await atRest(page);
  const hand = await fingers(page);
  await hand.down(button(page, "Done"));
  await page.evaluate(() => (location.hash = "game=kalah&opponent=human&pie=true&moves=F"));
  await expect(button(page, "Swap sides")).toBeVisible();
  await hand.up();
  await page.evaluate(() => new Promise((done) => setTimeout(done, 400)));
  await expect(plies(page)).toHaveCount(1);
});

test("a tap counts although the page is drawn again before its click", async ({ page }) => {
  await page.goto("./#game=oware&opponent=human");
  await atRest(page);
  // The pit's preview ends when the tap takes the focus away.
  await pit(page, "A").focus();
  await page.keyboard.press("ArrowRight");
  await button(page, "Menu").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test.describe("a double tap", () => {
  test.beforeEach(({ page }) => playInstantly(page));

  test("on Done sets up one side", async ({ page }) => {
    await page.goto("./#game=omweso&opponent=human");
    const hand = await fingers(page);
    await hand.doubleTap(button(page, "Done"), () => expect(plies(page)).toHaveCount(1));
    await expect(plies(page)).toHaveCount(1);
  });

  test("on Rematch plays no pit", async ({ page }) => {
    await page.goto(LAST_MOVE.replace("opponent=1", "opponent=human&side=north"));
    await press(page, "F");
    const hand = await fingers(page);
    const rematch = await hand.point(button(page, "Rematch"));
    const spot = { ...rematch, x: (await hand.point(pit(page, "e"))).x };
    await hand.doubleTap(spot, () => expect(page.locator(".card")).toBeHidden());
    await expect(plies(page)).toHaveCount(0);
    await page.touchscreen.tap(spot.x, spot.y);
    await expect(plies(page)).toHaveCount(1);
  });

  test("on Keep does not forget, and on Play opens no other panel", async ({ page }) => {
    await page.goto("./#game=kalah&stones=5&name=Ours");
    await openFromMenu(page, "New game", /^House rules/);
    await button(page, "Keep").scrollIntoViewIfNeeded();
    const hand = await fingers(page);
    await hand.doubleTap(button(page, "Keep"), () => expect(button(page, "Forget")).toBeVisible());
    await expect(button(page, "Forget")).toBeVisible();
    const closed = () => expect(page.getByRole("dialog")).toBeHidden();
    await hand.doubleTap(button(page, "Play"), closed);
    await closed();
    await expect(page.locator(".status")).toContainText("Your turn");
  });

  test("on Undo goes back twice", async ({ page }) => {
    await page.goto("./#game=oware&opponent=human&moves=A.a.B");
    await (await fingers(page)).doubleTap(button(page, "Undo"));
    await expect(page.locator("[data-ply][aria-current]")).toHaveText("A");
  });
});

test.describe("a double click", () => {
  test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false });

  test("selects a word only if both clicks were on it", async ({ page }) => {
    const selected = () => page.evaluate(() => String(window.getSelection()));
    await page.goto("./#game=oware&opponent=human");
    await openFromMenu(page, "Settings");
    const { x, y, width, height } = await button(page, "Keyboard").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    // Each click bears its own time, so that a busy machine cannot part them.
    const devtools = await page.context().newCDPSession(page);
    const click = async (clickCount, timestamp) => {
      const event = { x: x + width / 2, y: y + height / 2, button: "left", clickCount, timestamp };
      await devtools.send("Input.dispatchMouseEvent", { type: "mousePressed", ...event });
      await devtools.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...event });
    };
    const time = Date.now() / 1000;
    await click(1, time);
    const panel = page.getByRole("dialog", { name: "Keyboard" });
    await expect(panel).toBeVisible();
    await click(2, time + 0.1);
    expect(await selected()).toBe("");
    await panel
      .getByRole("heading")
      .first()
      .dblclick({ position: { x: 10, y: 10 } });
    expect(await selected()).toBe("Keyboard");
  });
});

test("two fingers at once make both secret choices", async ({ page }) => {
  await playInstantly(page);
  await page.goto("./#game=sungka&opponent=human");
  await atRest(page);
  const hand = await fingers(page);
  await hand.down(pit(page, "C"), pit(page, "d"));
  await hand.up();
  await expect(plies(page)).toHaveText([/^C/, /^d/]);
});

test("Enter, held down, presses one button", async ({ page }) => {
  await page.goto("./#game=omweso&opponent=human");
  await button(page, "Done").focus();
  for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(plies(page)).toHaveCount(1);
});
