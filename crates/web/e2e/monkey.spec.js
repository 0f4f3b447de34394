// A seeded monkey that never waits for the stones or the computer.
// A long run: MONKEY_ACTIONS=20000 MONKEY_SEED=7 cargo xtask test e2e -- monkey

import { expect, test } from "./support/fixtures.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 300);
const BURST = 25;
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 320, height: 568 },
  { width: 1280, height: 720 },
];
const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Tab Escape u y f b h m n r ?".split(" ");
const LINKS = [
  ..."mancala oware wari sungka toguz bao bao-kujifunza omweso".split(" "),
  "kalah&pie=true&relay=true",
  "congkak&rounds=true",
  "namnam&rounds=true&random_start=true",
  "omweso&setup=hidden&move_clock=2",
  "kalah&start=0-0-0-0-2-1-5-0-0-0-0-0-20-20-S",
  "kalah&moves=C.C",
];

/** Presses things at random, mostly pits that can be played. It runs in the page. */
async function pressAtRandom({ seed, presses }) {
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let done = 0; done < presses; done++) {
    const dialog = document.querySelector("dialog[open]");
    const playable = !dialog && random(3) > 0 && '[data-pit]:not([aria-disabled="true"])';
    const anything = "button, input[type=radio], input[type=checkbox], summary";
    const targets = [...(dialog ?? document).querySelectorAll(playable || anything)];
    const visible = targets.filter((target) => target.checkVisibility());
    (visible[random(visible.length || 1)] ?? document.querySelector("[data-pit]")).click();
    await new Promise((resume) => setTimeout(resume, random(40)));
  }
}

const savedGame = (page) =>
  page.evaluate(() => {
    const { sheet } = JSON.parse(sessionStorage["mancala.game"]);
    return `${sheet.game} ${sheet.moves.join(" ")}`.trim();
  });

test("a monkey meets no panic, stuck board or lost game", async ({ page }) => {
  test.setTimeout(120_000 + ACTIONS * 300);
  let seed = Number(process.env.MONKEY_SEED ?? 1);
  const next = () => (seed = (seed * 16807) % 2147483647);
  const pick = (list) => list[next() % list.length];
  const link = () => `./#game=${pick(LINKS)}&opponent=${pick(["human", 1, 2, 3, 6])}`;
  page.on("filechooser", () => {});

  const upheavals = [
    () => page.setViewportSize(pick(SIZES)),
    () => page.goto(link()),
    async () => {
      await page.goto(link());
      await page.goBack();
    },
    async () => {
      const before = await savedGame(page);
      await page.reload();
      await expect(page.locator("[data-board]")).toBeVisible();
      // The computer may have moved on since.
      expect((await savedGame(page)).slice(0, before.length)).toBe(before);
    },
    () => expect(page.locator('[data-board][aria-busy="false"]')).toBeVisible({ timeout: 90_000 }),
  ];

  await page.goto("./");
  for (let done = 0; done < ACTIONS; done += BURST) {
    await expect(page.locator("[data-board]")).toBeVisible();
    await page.evaluate(pressAtRandom, { seed: next(), presses: BURST - 5 });
    for (let keys = 0; keys < 4; keys++) await page.keyboard.press(pick(KEYS));
    await pick(upheavals)();
  }
  await upheavals.at(-1)();
});
