// The real languages: how one is chosen and kept, and that each fits a small phone.

import { TRANSLATIONS, labels, onlyEnglish, wordsIn } from "./support/catalogue.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import {
  PLAYABLE_PIT,
  atRest,
  board,
  button,
  playInstantly,
  press,
  readPits,
} from "./support/player.js";
import { allTexts, cutOffWords } from "./support/wording.js";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => playInstantly(page));

const LOST_GAME = "game=kalah&opponent=1&start=0-0-0-0-2-1-0-0-0-0-0-1-22-22-S&moves=E.F";

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
const heading = (page) => page.getByRole("heading", { level: 1 });
const fetchedLanguages = (site) => [
  ...new Set(site.requests.map((path) => path.match(/texts\/(\w+)\//)?.[1]).filter(Boolean)),
];

async function choose(page, from, name) {
  await button(page, labels(from)("menu")).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: labels(from)("language") })
    .click();
  await button(page, name).click();
}

for (const tag of TRANSLATIONS) {
  test.describe(tag, () => {
    test.use({ locale: tag });

    test("play, a new game, a lesson and a review have no English, and fit", async ({ page }) => {
      const [label, english] = [labels(tag), onlyEnglish(tag)];
      async function check(screen) {
        const words = (await page.evaluate(allTexts)).flatMap(wordsIn);
        const left = words.filter((word) => english.has(word));
        expect.soft(left, `English in ${screen}`).toEqual([]);
        const patiently = expect.configure({ soft: true, timeout: 3_000 });
        await patiently.poll(() => page.evaluate(cutOffWords), `fit of ${screen}`).toEqual([]);
        const folder = process.env.SHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${tag}-${screen}.png` });
      }

      await page.goto("./");
      await expect(board(page)).toHaveAttribute("data-board", label("boot-game"));
      await expect(heading(page)).toContainText(label(`game-${label("boot-game")}`));
      await expectLanguage(page, tag);
      await check("first");
      await page.locator(PLAYABLE_PIT).first().click();
      await atRest(page);
      await check("play");

      await page.keyboard.press("n");
      await expect(button(page, label("new-game-start"))).toBeVisible();
      await check("new-game");
      await page.keyboard.press("Escape");

      await button(page, label("learn")).click();
      await expect(page.locator(".lessons")).toBeVisible();
      await check("learn");
      await page.locator(".lessons .lead").click();
      await expect(page.locator(".learning")).toBeVisible();
      await check("lesson");

      await page.goto(`./#${LOST_GAME}`);
      await expect(button(page, label("review"))).toBeVisible();
      await check("result");
      await button(page, label("review")).click();
      await expect(page.locator(".key-move").first()).toBeAttached();
      await check("review");
    });
  });
}

test("the chooser keeps the game without a reload, and is remembered", async ({ page, site }) => {
  await page.goto("./#game=toguz&opponent=human");
  await press(page, "G");
  const pits = await page.evaluate(readPits);
  await page.evaluate(() => (window.isFirstLoad = true));
  await choose(page, "en", "Қазақша");
  await expect(heading(page)).toContainText("Тоғызқұмалақ");
  await expectLanguage(page, "kk");
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  expect(await page.evaluate(readPits)).toBe(pits);
  expect(fetchedLanguages(site)).toEqual(["kk"]);
  await expectAccessible(page);

  // A link's language holds for its own tab, also after a reload.
  await page.goto("./#lang=TA-in");
  await expectLanguage(page, "ta");
  expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
  await page.goto("./?again");
  await expectLanguage(page, "ta");
  const other = await page.context().newPage();
  await other.goto("./#lang=zz");
  await expect(heading(other)).toContainText("Тоғызқұмалақ");
});

test("the start-up messages are in the language too", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./#lang=tl");
  await expect(page.getByRole("alert")).toHaveText(labels("fil")("boot-unsupported"));
});

test("a language that cannot be fetched leaves English, and a way to try again", async ({
  page,
  faults,
}) => {
  faults.allow(/Failed to (load|fetch)/);
  await page.route("**/texts/vi/*", (route) => route.abort());
  await page.goto("./#lang=vi");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectLanguage(page, "en");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expectLanguage(page, "vi");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", locale: "tr-TR" });

  test("the languages that were used work, and no other was fetched", async ({ page, site }) => {
    const isStored = (tag) =>
      page.evaluate(async (path) => {
        const url = `app-${document.documentElement.dataset.build}/texts/${path}/later.txt`;
        return Boolean(navigator.serviceWorker.controller && (await caches.match(url)));
      }, tag);
    await page.goto("./");
    await expect.poll(() => isStored("tr")).toBe(true);
    await choose(page, "tr", "Kiswahili");
    await expect.poll(() => isStored("sw")).toBe(true);
    expect(fetchedLanguages(site).sort()).toEqual(["en", "sw", "tr"]);
    await site.stop();
    await page.reload();
    await button(page, labels("sw")("learn")).click();
    await expect(page.getByRole("dialog")).toContainText(labels("sw")("lessons"));
    await page.keyboard.press("Escape");
    await choose(page, "sw", "Türkçe");
    await expectLanguage(page, "tr");
  });
});
