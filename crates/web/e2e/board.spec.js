import { expect, expectAccessible, test } from "./support/fixtures.js";
import { GAMES, woodIsSharp } from "./support/games.js";
import { atRest, board, pit, press, store, useSettings } from "./support/player.js";

const KALAH = "./#game=kalah&opponent=human";
const PHONE = { width: 360, height: 640 };
// Its first move sows 81 stones, which takes half a minute at the slow pace.
const LONG_MOVE = "./#game=toguz&opponent=human&start=82-0-0-0-0-0-0-0-0-8-9-9-9-9-9-9-9-9-0-0-S";

const counts = (page) => page.locator(".board-count");
const changes = (page) => page.locator(".board-change");
const bowl = (page, name) => pit(page, name).locator(".board-bowl");

/** Whether every count on show is the number of seeds that its pit has. */
const countsAreTrue = (page) =>
  page.evaluate(() => {
    const shown = [...document.querySelectorAll(".board-count")].map((it) => it.textContent);
    const held = [...document.querySelectorAll("[data-pit]")].map((it) => it.dataset.seeds);
    return shown.join() === held.join();
  });

/** The opacity, from 0 to 255, of a canvas in the middle of a pit's bowl. */
const paintAt = (page, canvas, name) =>
  bowl(page, name).evaluate((element, selector) => {
    const layer = document.querySelector(selector);
    const [box, frame] = [element.getBoundingClientRect(), layer.getBoundingClientRect()];
    const scale = layer.width / frame.width;
    const x = (box.x + box.width / 2 - frame.x) * scale;
    const y = (box.y + box.height / 2 - frame.y) * scale;
    const { data } = layer.getContext("2d").getImageData(x - 8, y - 8, 16, 16);
    return Math.max(...data.filter((_, index) => index % 4 === 3));
  }, canvas);

async function beginLongMove(page) {
  await useSettings(page, { pace: "slow" });
  await page.goto(LONG_MOVE);
  await pit(page, "A").click();
  await expect(page.locator(".board-hand.south")).toBeVisible();
}

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  for (const finish of ["traditional", "contrast"]) {
    test(`every ${finish} board is whole, with targets of 44 px and counts of 14 px`, async ({
      page,
    }) => {
      await useSettings(page, { finish });
      for (const game of GAMES) {
        await page.goto(`./#game=${game}&opponent=human`);
        await expect(board(page)).toHaveAttribute("data-board", game);
        const found = await page.evaluate(() => {
          const all = (selector) => [...document.querySelectorAll(selector)];
          const boxes = all("[data-pit]").map((it) => it.getBoundingClientRect());
          const { scrollWidth, scrollHeight } = document.documentElement;
          return {
            target: Math.min(...boxes.flatMap((box) => [box.width, box.height])),
            count: Math.min(
              ...all(".board-count").map((it) => parseFloat(getComputedStyle(it).fontSize))
            ),
            covered: all("[data-pit]").filter((it, index) => {
              const { x, y, width, height } = boxes[index];
              return document.elementFromPoint(x + width / 2, y + height / 2) !== it;
            }).length,
            page: { width: scrollWidth, height: scrollHeight },
          };
        });
        expect(found.target, game).toBeGreaterThanOrEqual(44);
        expect(found.count, game).toBeGreaterThanOrEqual(14);
        expect(found, game).toMatchObject({ covered: 0, page: PHONE });
      }
    });
  }

  test("a hold previews a move: sliding off cancels it, and letting go plays it", async ({
    page,
  }) => {
    await page.goto(KALAH);
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, name) => {
      const box = name && (await pit(page, name).boundingBox());
      const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", "B");
    await expect(changes(page)).toHaveCount(5);
    await touch("touchMove", "E");
    await expect(changes(page)).toHaveCount(0);
    await touch("touchEnd");
    await touch("touchStart", "C");
    await expect(changes(page)).toHaveCount(5);
    // Longer than a hold takes, however quickly the preview was seen.
    await page.waitForTimeout(500);
    await touch("touchEnd");
    await expect(pit(page, "C")).toHaveAttribute("data-seeds", "0");
    await atRest(page);
    await expect(counts(page)).toHaveText("4 4 0 5 5 5 4 4 4 4 4 4".split(" "));
  });

  test("turning the phone in mid-move lays the board down, and the move goes on", async ({
    page,
  }) => {
    await beginLongMove(page);
    await expect(board(page)).toHaveAttribute("data-stance", "upright");
    await page.setViewportSize({ width: 640, height: 360 });
    await expect(board(page)).toHaveAttribute("data-stance", "lying");
    const hand = page.locator(".board-hand.south");
    await expect(hand).not.toHaveText(await hand.textContent());
    await page.keyboard.press("Escape");
    await atRest(page);
    expect(await countsAreTrue(page)).toBe(true);
    expect(await paintAt(page, ".board-wood", "I")).toBe(255);
  });
});

test("hover and keyboard focus preview the path, the landing and the result", async ({ page }) => {
  await page.goto(KALAH);
  await pit(page, "C").hover();
  await expect(changes(page)).toHaveText(["−4", "+1", "+1", "+1", "+1 and again"]);
  await expect(store(page, "south").locator(".landing")).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(changes(page)).toHaveCount(0);
  await pit(page, "A").focus();
  await page.keyboard.press("ArrowRight");
  await expect(bowl(page, "F")).toHaveClass(/landing/);
  await expectAccessible(page);
});

test("the board is one tab stop, and the arrows follow the picture", async ({ page }) => {
  await page.goto(KALAH);
  await pit(page, "E").focus();
  for (const [key, reached] of [
    ["ArrowUp", pit(page, "b")],
    ["ArrowRight", pit(page, "a")],
    ["ArrowRight", store(page, "south")],
    ["ArrowLeft", pit(page, "F")],
  ]) {
    await page.keyboard.press(key);
    await expect(reached).toBeFocused();
  }
  await expect(board(page).locator('[tabindex="0"]')).toHaveAttribute("data-pit", "F");
});

for (const [name, skip] of [
  ["a click", (page) => pit(page, "b").click({ force: true })],
  ["Enter", (page) => pit(page, "b").press("Enter")],
  ["Space", (page) => pit(page, "b").press("Space")],
]) {
  test(`${name} finishes a motion, and is not a move`, async ({ page }) => {
    await beginLongMove(page);
    expect(await countsAreTrue(page)).toBe(false);
    await skip(page);
    expect(await countsAreTrue(page)).toBe(true);
    await expect(board(page)).toHaveAttribute("data-turn", "north");
    await expect(board(page)).toHaveAttribute("aria-busy", "false");
    // The next one is a move again.
    await skip(page);
    await expect(pit(page, "b")).toHaveAttribute("data-seeds", "1");
  });
}

test("a hidden tab finishes its motion", async ({ page }) => {
  await beginLongMove(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await countsAreTrue(page)).toBe(true);
});

test.describe("frames", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const [request, clear] = [
        requestAnimationFrame,
        CanvasRenderingContext2D.prototype.clearRect,
      ];
      window.seen = { frames: 0, paints: 0 };
      window.requestAnimationFrame = (callback) => (window.seen.frames++, request(callback));
      CanvasRenderingContext2D.prototype.clearRect = function (...area) {
        window.seen.paints++;
        clear.apply(this, area);
      };
    })
  );
  const seen = (page) => page.evaluate(() => window.seen);

  test("none is asked for or painted while nothing moves", async ({ page }) => {
    await page.goto(KALAH);
    await press(page, "A");
    await woodIsSharp(page);
    const atTheEnd = await seen(page);
    expect(atTheEnd.frames).toBeGreaterThan(1);
    await pit(page, "c").hover();
    await page.waitForTimeout(1000);
    expect(await seen(page)).toEqual(atTheEnd);
  });

  test("with reduced motion there are none, but the trail and the callout show", async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    // The sound device would ask for two frames before it is opened.
    await useSettings(page, { sound: false });
    await page.goto(KALAH);
    await woodIsSharp(page);
    const { frames } = await seen(page);
    const calledOut = page.waitForFunction(() => document.querySelector(".board-callout"), null, {
      polling: 20,
    });
    await pit(page, "C").click();
    await calledOut;
    expect(await countsAreTrue(page)).toBe(true);
    await expect(bowl(page, "C")).toHaveClass(/origin/);
    await expect(page.locator(".board-arrows path")).toHaveAttribute("d", /^(M[^M]+){4}$/);
    expect((await seen(page)).frames).toBe(frames);
  });
});

test("a move leaves the very picture that painting it afresh gives", async ({ page }) => {
  await page.goto("./#game=kalah&opponent=human&start=0-0-2-0-0-4-9-9-4-4-4-4-3-5-S");
  await press(page, "C");
  await expect(store(page, "south")).toHaveAttribute("data-seeds", "13");
  await woodIsSharp(page);
  const stones = page.locator(".board .board-stones");
  const picture = () => stones.evaluate((canvas) => canvas.toDataURL());
  const afterTheMove = await picture();
  await stones.evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(async () => (await picture()) === afterTheMove).toBe(true);
});

test("lost pixels are painted again, at the screen's own ratio", async ({ page }) => {
  await page.goto(KALAH);
  await woodIsSharp(page);
  await page.locator(".board canvas").evaluateAll((canvases) => {
    for (const canvas of canvases) canvas.getContext("2d").reset();
    canvases[0].dispatchEvent(new Event("contextrestored"));
  });
  await woodIsSharp(page);
  expect(await paintAt(page, ".board-wood", "A")).toBe(255);
  expect(await paintAt(page, ".board-stones", "A")).toBeGreaterThan(200);

  const screen = await page.context().newCDPSession(page);
  const metrics = { width: 900, height: 600, deviceScaleFactor: 2, mobile: false };
  await screen.send("Emulation.setDeviceMetricsOverride", metrics);
  const ratio = () =>
    page.locator(".board .board-wood").evaluate((it) => it.width / it.clientWidth);
  await expect.poll(ratio).toBe(2);
});

test("the system's own colours bring the numbers-first look", async ({ page }) => {
  await page.goto(KALAH);
  await expect(board(page)).toHaveAttribute("data-look", "dark");
  await page.emulateMedia({ forcedColors: "active" });
  await expect(board(page)).toHaveAttribute("data-look", "diagram");
  await expect(counts(page)).toHaveText("4 4 4 4 4 4 0 4 4 4 4 4 4 0".split(" "));
});

test("a question puts arrows on its answers, and the focus on the first", async ({ page }) => {
  await page.goto("./#game=bao&opponent=human");
  await pit(page, "A6").press("Enter");
  await expect(page.locator(".board-offer.arrow")).toHaveCount(2);
  await expect(page.locator(":focus .board-bowl")).toHaveClass(/offered/);
});

for (const sound of [true, false]) {
  test(`with sound ${sound ? "on, stones are heard" : "off, no audio is even set up"}`, async ({
    page,
  }) => {
    await useSettings(page, { sound });
    await page.addInitScript(() => {
      window.heard = { contexts: 0, sounds: 0 };
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.heard.contexts++;
        }
        createBufferSource() {
          window.heard.sounds++;
          return super.createBufferSource();
        }
      };
    });
    await page.goto(KALAH);
    await press(page, "A", "a");
    const { contexts, sounds } = await page.evaluate(() => window.heard);
    expect([contexts, sounds > 0]).toEqual([Number(sound), sound]);
  });
}
