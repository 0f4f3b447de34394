// My games, through the menu and behind the page's back.

import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { button, openFromMenu } from "./player.js";

export const rows = (page) => page.locator(".kept li");

/** Presses the button with this label, and returns the bytes of the file that it gives. */
export async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await file.path());
}

/** Writes `[id, text]` pairs straight into the store of games, once the page has made it. */
export async function plant(page, entries) {
  await openFromMenu(page, "My games");
  await expect(page.getByRole("dialog")).not.toContainText("Reading your games");
  await button(page, "Close").click();
  await page.evaluate(
    (pairs) =>
      new Promise((done) => {
        const opening = indexedDB.open("mancala");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("games", "readwrite");
          for (const [id, text] of pairs) transaction.objectStore("games").put(text, id);
          transaction.oncomplete = () => done(opening.result.close());
        };
      }),
    entries
  );
}

/** `count` stored games of Oware, each 60 moves long and titled with its number. */
export function manyGames(count) {
  const moves = [..."DbFeCdCeFcBcDbAeDdEcAfEeAdFbAeBdEbDfFaAcAfAeCcBbDdCeDcFcBaCb"];
  return Array.from({ length: count }, (_, index) => {
    const updated = 1_700_000_000_000 + index * 60_000;
    const id = updated.toString(16);
    const summary = { stores: [16, 15], turn: "south", result: null };
    const save = { version: 1, id, sheet: { game: "oware", moves }, summary, opponent: "human" };
    const rest = { side: "south", title: `Evening ${index + 1}`, created: updated, updated };
    return [id, JSON.stringify({ ...save, ...rest })];
  });
}
