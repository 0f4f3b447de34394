// A player who uses the page as it is laid out for people: pits, buttons and the live region.

import { expect } from "@playwright/test";

/** The fragment of a quick game against the computer, with the visitor to move. */
export const AGAINST_COMPUTER = "#game=oware&opponent=1";

/** Matches the board when it is still and waits for South. */
export const SOUTH_TO_MOVE = '[data-board][data-turn="south"]:not([aria-busy="true"])';
export const PLAYABLE_PIT = '[data-pit]:not([aria-disabled="true"])';

/** Stores settings. Call it before the first `goto`. */
export const useSettings = (page, data) =>
  page.addInitScript(
    (settings) => {
      localStorage["mancala.settings"] ??= JSON.stringify(settings);
    },
    { version: 1, data }
  );

/** Takes the waiting out of a game. */
export const playInstantly = (page) => useSettings(page, { pace: "instant", sound: false });

export const board = (page) => page.locator("[data-board]");
export const pit = (page, name) => page.locator(`[data-pit="${name}"]`);
export const store = (page, side) => page.locator(`[data-store="${side}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const lastSaid = (page) => page.getByRole("log").locator("p").last();

/** The seeds in each pit. It runs in the page, so that any driver can evaluate it. */
export const readPits = () =>
  [...document.querySelectorAll("[data-pit]")]
    .map(({ dataset }) => `${dataset.pit}${dataset.seeds}`)
    .sort()
    .join(" ");

export const atRest = (page) =>
  expect(page.locator('[data-board]:not([aria-busy="true"])')).toBeVisible({ timeout: 60_000 });

/** Presses the named pits in turn, each once the board is at rest. */
export async function press(page, ...names) {
  for (const name of names) {
    await atRest(page);
    // Disabled pits can be pressed too: they say why they cannot be played.
    await pit(page, name).click({ force: true });
  }
  await atRest(page);
}

/** Opens the menu, and presses the named buttons or tabs in turn. */
export async function openFromMenu(page, ...names) {
  await button(page, "Menu").click();
  const dialog = page.getByRole("dialog");
  for (const name of names) {
    await button(dialog, name).or(dialog.getByRole("radio", { name })).click();
  }
}

/** Plays South's first playable pit, and waits until the computer has answered. */
export async function playAndAwaitReply(page) {
  await expect(page.locator(SOUTH_TO_MOVE)).toBeVisible();
  const before = await page.evaluate(readPits);
  await page.locator(PLAYABLE_PIT).first().click();
  await expect.poll(() => page.evaluate(readPits)).not.toBe(before);
  // Oware has no extra turns, so the turn comes back only through the computer's move.
  await expect(page.locator(SOUTH_TO_MOVE)).toBeVisible({ timeout: 60_000 });
}

/**
 * Plays pits chosen by a seeded generator until the game, or the whole match, is over or has had
 * `most` moves. It runs in the page, as a game can take hundreds of presses. Returns the number of
 * rounds.
 */
export const playToTheEnd = (page, most = Infinity) =>
  page.evaluate(async (last) => {
    const named = (label) =>
      [...document.querySelectorAll("button")].find((each) => each.textContent === label);
    let rounds = 1;
    for (let random = 1; !named("Rematch");) {
      await new Promise((resume) => setTimeout(resume));
      if (!document.querySelector('[data-board]:not([aria-busy="true"])')) continue;
      if (document.querySelector(`[data-ply="${last}"]`)) break;
      const next = named("Next round") ?? named("Next set");
      if (next) rounds += 1;
      const pits = document.querySelectorAll('[data-pit]:not([aria-disabled="true"])');
      random = (random * 48271) % 2147483647;
      (next ?? named("Done") ?? pits[random % pits.length])?.click();
    }
    return rounds;
  }, most);
