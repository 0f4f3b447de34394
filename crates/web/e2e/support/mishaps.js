// How the monkey knows of a panic, a stuck board and a lost game.

import { expect as patientExpect } from "@playwright/test";
import { PLAYABLE_PIT, board, button, lastSaid } from "./player.js";

/**
 * Runs in the page. Keeps a ledger of the latest moves of each game in which a person has moved,
 * from which a game is struck only by a press on Delete.
 */
function keepLedger() {
  const amend = (change) => {
    const ledger = JSON.parse(sessionStorage.ledger ?? "{}");
    change(ledger);
    sessionStorage.ledger = JSON.stringify(ledger);
  };
  globalThis.lineOf = ({ sheet, undone = [] }) => [...sheet.moves, ...undone.toReversed()];

  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (this !== sessionStorage || key !== "mancala.game") return;
    const save = JSON.parse(text);
    const line = globalThis.lineOf(save);
    // South begins, and the names of North's pits are in lower case.
    const isComputersOpening =
      /^\d/.test(save.opponent) && save.side === "north" && !line.some((it) => /^[a-z]/.test(it));
    if (!isComputersOpening) amend((ledger) => (ledger[save.id] = line));
  };

  let deletions = 0;
  addEventListener("click", ({ target }) => (deletions += target.textContent === "Delete"), true);
  const remove = IDBObjectStore.prototype.delete;
  IDBObjectStore.prototype.delete = function (id) {
    if (deletions > 0) amend((ledger) => (deletions -= delete ledger[id]));
    return remove.call(this, id);
  };
}

/** Runs in the page. The games of the ledger that My games lacks, or lacks some moves of. */
async function findLostGames() {
  const answer = (request) => new Promise((done) => (request.onsuccess = done));
  const played = Object.entries(JSON.parse(sessionStorage.ledger ?? "{}")).filter(
    ([, line]) => line[0]
  );
  // Opening a database that the page has not made yet would make an empty one.
  if (!(await indexedDB.databases()).length) return played;
  const database = (await answer(indexedDB.open("mancala"))).target.result;
  const texts = await answer(database.transaction("games").objectStore("games").getAll());
  database.close();
  const saves = texts.target.result.map((text) => JSON.parse(text));
  const kept = new Map(saves.map((save) => [save.id, globalThis.lineOf(save)]));
  return played.filter(([id, line]) => line.some((move, index) => kept.get(id)?.[index] !== move));
}

const markHeard = (lines) => lines.forEach((line) => (line.dataset.heard = true));

export const isBusy = async (page) => (await board(page).getAttribute("aria-busy")) === "true";

const gameOnBoard = (page) =>
  page.evaluate(() => {
    const { id, sheet } = JSON.parse(sessionStorage["mancala.game"]);
    return [id, ...sheet.moves].join(" ");
  });

/** Begins to watch a page, before its first `goto`. Returns the checks, which wait `timeout` ms. */
export async function watchForMishaps(page, timeout = 20_000) {
  const expect = patientExpect.configure({ timeout });
  await page.addInitScript(keepLedger);
  const panics = [];
  page.on("pageerror", (error) => panics.push(error.stack));
  page.on("console", (message) => {
    // The page outlives its worker's panic, and only warns of it.
    if (/panicked|worker crashed/.test(message.text())) panics.push(message.text());
  });

  return {
    expectNoPanic: () => expect(panics, "panics").toEqual([]),

    /** The board comes to rest, and then answers a press or offers another way on. */
    async expectNotStuck() {
      // A panel may be closing already, after Back, so nothing waits for its button.
      await button(page.locator("dialog[open]"), "Close").evaluateAll(([close]) => close?.click());
      // One turn of relays can last minutes, so the board is stuck only once nothing more is said.
      while (await isBusy(page)) {
        await lastSaid(page).evaluateAll(markHeard);
        const news = page.locator('[role="log"] p:last-child:not([data-heard])');
        const rest = page.locator('[data-board]:not([aria-busy="true"])');
        await expect(news.or(rest).first(), "progress").toBeAttached({ timeout: 3 * timeout });
      }
      await expect(page.locator(".status"), "the engine").not.toContainText("computer could not");
      await lastSaid(page).evaluateAll(markHeard);
      const pressed = await page.locator(PLAYABLE_PIT).evaluateAll(([pit]) => {
        pit?.click();
        return Boolean(pit);
      });
      if (pressed) return expect(lastSaid(page), "an answer").not.toHaveAttribute("data-heard");
      const ways = page.locator(':is(.card, .toolbar) .button:not([aria-disabled="true"])');
      const redo = button(page, "Redo").and(page.locator(':not([aria-disabled="true"])'));
      await expect(ways.or(redo).first(), "a way on").toBeVisible();
    },

    async expectNoGameLost() {
      await expect
        .poll(() => page.evaluate(findLostGames), { message: "lost games", timeout })
        .toEqual([]);
    },

    async reloadKeepingTheGame() {
      const before = await gameOnBoard(page);
      await page.reload();
      await expect(board(page)).toBeVisible();
      // The computer may have moved on since.
      expect((await gameOnBoard(page)).slice(0, before.length), "the game").toBe(before);
    },
  };
}
