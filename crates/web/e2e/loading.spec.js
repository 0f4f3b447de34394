// What is fetched only when it is needed: networks, books, texts and puzzles.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { GAMES } from "./support/games.js";
import {
  AGAINST_COMPUTER,
  SOUTH_TO_MOVE,
  board,
  button,
  openFromMenu,
  pit,
  playAndAwaitReply,
  playToTheEnd,
} from "./support/player.js";

test.use({ reducedMotion: "reduce" });

/** The files of the build's own folder that have been asked for, by their paths within it. */
const fetched = (site, pattern) =>
  [
    ...new Set(
      site.requests
        .map((path) => path.replace(/^app-\w+\//, ""))
        .filter((path) => pattern.test(path))
    ),
  ].sort();

test("the computer fetches a network from level 4, and a book only at the top level", async ({
  page,
  site,
}) => {
  await page.goto(`./${AGAINST_COMPUTER}`);
  await playAndAwaitReply(page);
  expect(fetched(site, /\.bin$/)).toEqual([]);

  await page.goto("./#game=wari&opponent=4");
  await expect(board(page)).toHaveAttribute("data-board", "wari");
  await playAndAwaitReply(page);
  expect(fetched(site, /\.bin$/)).toEqual(["weights/oware.bin"]);

  await page.goto("./#game=kalah&opponent=6");
  await expect(board(page)).toHaveAttribute("data-board", "kalah");
  await playAndAwaitReply(page);
  expect(fetched(site, /\.bin$/)).toEqual([
    "books/kalah.bin",
    "weights/kalah.bin",
    "weights/order-kalah.bin",
    "weights/oware.bin",
  ]);
});

const MISHAPS = {
  "cannot be fetched": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404 }),
  "has one wrong byte": async (route) => {
    const body = await (await route.fetch()).body();
    body[body.length - 1] ^= 1;
    await route.fulfill({ body });
  },
};

for (const [mishap, answer] of Object.entries(MISHAPS)) {
  test(`no move is made while the network ${mishap}`, async ({ page, context, faults }) => {
    faults.allow(/Failed to (load|fetch)|oware.bin is damaged/);
    await context.route("**/weights/*", answer);
    await page.goto("./#game=oware&opponent=4");
    await pit(page, "A").click();
    await expect(page.getByRole("alert").getByText("could not be loaded")).toBeVisible({
      timeout: 60_000,
    });
    await expect(board(page)).toHaveAttribute("data-turn", "north");

    await context.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.locator(SOUTH_TO_MOVE)).toBeVisible();
  });
}

const rulesPage = (page) => page.getByRole("dialog").getByText("store").first();

test("rules, lessons and puzzles are fetched when one is opened", async ({ page, site }) => {
  await page.goto(`./${AGAINST_COMPUTER}`);
  await playAndAwaitReply(page);
  await openFromMenu(page, "Settings");
  await page.keyboard.press("Escape");
  expect(fetched(site, /^texts/)).toEqual([]);

  await page.goto("./#game=kalah");
  await button(page, "Rules").click();
  await expect(rulesPage(page)).toBeVisible();
  expect(fetched(site, /^texts/)).toEqual(["texts/en/later.txt"]);
  await page.keyboard.press("Escape");
  await button(page, "Learn").click();
  await expect(page.getByText("Puzzle of the day")).toBeVisible();
  expect(fetched(site, /^texts/)).toEqual(["texts/en/later.txt", "texts/puzzles.txt"]);
  await page.reload();
  await expect(page.getByText("Puzzle of the day")).toBeVisible();
});

const FAILURES = [
  ["page_rest.wasm", "cannot be fetched", (route) => route.abort()],
  ["later.txt", "is missing", (route) => route.fulfill({ status: 404 })],
  ["puzzles.txt", "is a web page", (route) => route.fulfill({ contentType: "text/html" })],
];

for (const [file, failure, answer] of FAILURES) {
  test(`a panel can be tried again when ${file} ${failure}`, async ({ page, faults }) => {
    faults.allow(/Failed to (load|fetch)/);
    await page.route(`**/${file}`, answer);
    await page.goto("./");
    await button(page, "Learn").click();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expect(page.getByRole("dialog")).toBeHidden();

    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByText("Puzzle of the day")).toBeVisible();
    await expect(page.getByText("could not be loaded")).toHaveCount(0);
  });
}

test("a slow download is mentioned", async ({ page }) => {
  await page.route("**/later.txt", async (route) => {
    await page.locator(".status").getByText("Loading…").waitFor();
    await route.continue();
  });
  await page.goto("./");
  await button(page, "Rules").click();
  await expect(rulesPage(page)).toBeVisible();
  await expect(page.locator(".status")).not.toContainText("Loading…");
});

test("a link to a puzzle says so if the puzzles cannot be fetched", async ({ page, faults }) => {
  faults.allow(/Failed to (load|fetch)/);
  await page.route("**/puzzles.txt", (route) => route.abort());
  await page.goto("./#puzzle=oware-00000000");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(board(page)).toBeVisible();
});

test("a reload that cannot fetch its panel still starts, and can try again", async ({
  page,
  faults,
}) => {
  faults.allow(/Failed to (load|fetch)/);
  await page.goto("./");
  await button(page, "Menu").click();
  await expect(button(page, "Settings")).toBeVisible();
  await page.route("**/page_rest.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(board(page)).toBeVisible();

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(button(page, "Settings")).toBeVisible();
});

test.describe("the rest of the page's code", () => {
  test("a game is played without the rest", async ({ page, faults }) => {
    faults.allow(/Failed to (load|fetch)/);
    await page.route("**/page_rest.wasm", (route) => route.abort());
    const early = [];
    page.on(
      "console",
      (message) => /page_rest.txt/.test(message.text()) && early.push(message.text())
    );
    const progress = join(import.meta.dirname, "../../app/tests/fixtures/progress-1-practice.json");
    try {
      await page.goto("./");
      await playAndAwaitReply(page);
      await page.evaluate(
        (text) => localStorage.setItem("mancala.progress", text),
        await readFile(progress, "utf8")
      );
      await page.reload();
      await playAndAwaitReply(page);
      await button(page, "Undo").click();
      await button(page, "Hint").click();
      await expect(page.locator(".board-badge").first()).toBeVisible();
      for (const game of GAMES) {
        await page.goto(`./#game=${game}&opponent=human`);
        await expect(board(page)).toHaveAttribute("data-board", game);
        await playToTheEnd(page, 2);
      }
    } finally {
      expect(early).toEqual([]);
    }
  });

  test("a function that is needed before it has arrived is waited for", async ({ page }) => {
    // The page's own download never ends, and the one that it then stands still for does.
    await page.route("**/page_rest.wasm", (route) => {
      if (route.request().resourceType() === "xhr") route.continue();
    });
    // The page is told that it need not wait.
    await page.addInitScript(() => addEventListener("load", () => (window.hasRest = () => true)));
    const warned = page.waitForEvent("console", (message) => /page_rest.txt/.test(message.text()));
    await page.goto("./");
    await button(page, "Menu").click();
    await expect(button(page, "Settings")).toBeVisible();
    await warned;
  });
});
