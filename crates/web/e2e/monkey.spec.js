// A seeded monkey that seldom waits for the stones or the computer.
// A long run: MONKEY_ACTIONS=20000 MONKEY_SEED=7 cargo xtask test e2e -- monkey

import { expect, test } from "./support/fixtures.js";
import { isBusy, watchForMishaps } from "./support/mishaps.js";
import { atRest, board, press } from "./support/player.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);
/** A burst is so many presses, taps and keys, and then one upheaval. */
const [PRESSES, TAPS, KEYS] = [17, 2, 5];
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 320, height: 568 },
  { width: 1280, height: 720 },
];
const KEYBOARD = [
  ..."ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Tab Escape Control+z".split(" "),
  ..."uuyfbhavmnr?07",
];
const LINKS = [
  ..."mancala oware wari sungka toguz bao bao-kujifunza omweso".split(" "),
  "kalah&pie=true&relay=true",
  "congkak&rounds=true",
  "namnam&rounds=true&random_start=true",
  "omweso&setup=hidden&move_clock=2",
  "kalah&start=0-0-0-0-2-1-5-0-0-0-0-0-20-20-S",
  "oware&moves=A.a.B.b&view=analysis",
  "kalah&moves=C.C",
];

test.use({ hasTouch: true });

/** Runs in the page. Presses things at random, mostly pits that can be played. */
async function pressAtRandom({ seed, presses }) {
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let done = 0; done < presses; done++) {
    const dialog = document.querySelector("dialog[open]");
    const pits = '[data-pit]:not([aria-disabled="true"])';
    const controls = "button:not([data-pit], [data-ply]), input:not([type=file]), summary";
    const kind = dialog ? controls : [pits, pits, pits, controls, controls, "button"][random(6)];
    const targets = [...(dialog ?? document).querySelectorAll(kind)];
    const visible = targets.filter((target) => target.checkVisibility());
    (visible[random(visible.length || 1)] ?? document.querySelector("[data-pit]")).click();
    await new Promise((resume) => setTimeout(resume, random(40)));
  }
}

test("a monkey meets no panic, stuck board or lost game", async ({ page }) => {
  test.setTimeout(120_000 + ACTIONS * 300);
  let seed = Number(process.env.MONKEY_SEED ?? 1);
  const next = () => (seed = (seed * 16807) % 2147483647);
  const pick = (list) => list[next() % list.length];
  const link = () => `./#game=${pick(LINKS)}&opponent=${pick(["human", 1, 2, 3, 6])}`;
  const checks = await watchForMishaps(page);
  page.on("filechooser", () => {});
  // This is no relay's address, so the monkey's invitations are refused and nothing connects.
  await page.addInitScript(() => (localStorage["mancala.relays"] = '{"version":1,"data":"none"}'));

  const upheavals = Object.entries({
    resize: () => page.setViewportSize(pick(SIZES)),
    "change games": () => page.goto(link()),
    "go back": async () => {
      await page.goto(link());
      await page.goBack();
    },
    reload: async () => {
      await checks.expectNoGameLost();
      await checks.reloadKeepingTheGame();
    },
    wait: checks.expectNotStuck,
  });

  await page.goto("./");
  const tally = {};
  for (let done = 0; done < ACTIONS; done += PRESSES + TAPS + KEYS + 1) {
    await expect(board(page)).toBeVisible();
    for (let keys = 0; keys < KEYS; keys++) await page.keyboard.press(pick(KEYBOARD));
    const { width, height } = page.viewportSize();
    for (let taps = 0; taps < TAPS; taps++) {
      await page.touchscreen.tap(next() % width, next() % height);
    }
    await page.evaluate(pressAtRandom, { seed: next(), presses: PRESSES });
    checks.expectNoPanic();
    const [name, upheaval] = pick(upheavals);
    const busy = await isBusy(page);
    (tally[name] ??= { "at rest": 0, busy: 0 })[busy ? "busy" : "at rest"] += 1;
    await upheaval();
    if (done > 0 && done % 1000 === 0) console.log(`${done} actions`);
  }
  await checks.expectNotStuck();
  await checks.expectNoGameLost();
  checks.expectNoPanic();
  if (process.env.MONKEY_ACTIONS) console.table(tally);
});

test.describe("the monkey would notice", () => {
  let checks;
  test.beforeEach(async ({ page }) => {
    checks = await watchForMishaps(page, 1000);
    await page.goto("./#game=oware&opponent=human&moves=A");
    await atRest(page);
  });

  test("a panic", async ({ page, faults }) => {
    faults.allow(/^(page|console) error/);
    await page.evaluate(() => (document.createElement = null));
    await Promise.all([page.waitForEvent("pageerror"), page.keyboard.press("n")]);
    expect(checks.expectNoPanic).toThrow("panics");
  });

  test("a board that takes no press", async ({ page }) => {
    await page.evaluate(() => addEventListener("click", (it) => it.stopPropagation(), true));
    await expect(checks.expectNotStuck()).rejects.toThrow("an answer");
  });

  test("a computer that never answers", async ({ page }) => {
    await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
    await page.goto("./#game=oware&opponent=1&moves=A");
    await expect(board(page)).toHaveAttribute("aria-busy", "true");
    await expect(checks.expectNotStuck()).rejects.toThrow("progress");
  });

  test("a move that is not kept", async ({ page }) => {
    await page.evaluate(() => (IDBObjectStore.prototype.put = () => {}));
    await press(page, "a");
    await expect(checks.expectNoGameLost()).rejects.toThrow("lost games");
  });

  test("a reload that opens another game", async ({ page }) => {
    await page.addInitScript(() => [sessionStorage, localStorage].forEach((it) => it.clear()));
    await expect(checks.reloadKeepingTheGame()).rejects.toThrow("the game");
  });
});
