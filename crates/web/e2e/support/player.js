// A player who uses the page as it is laid out for people: pits, buttons and the live region.

import { expect } from "@playwright/test";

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

/**
 * Plays pits chosen by a seeded generator until the game, or the whole match, is over. It runs in
 * the page, as a game can take hundreds of presses. Returns the number of rounds.
 */
export const playToTheEnd = (page) =>
  page.evaluate(async () => {
    const named = (label) =>
      [...document.querySelectorAll("button")].find((each) => each.textContent === label);
    let rounds = 1;
    for (let random = 1; !named("Rematch");) {
      await new Promise((resume) => setTimeout(resume));
      if (!document.querySelector('[data-board]:not([aria-busy="true"])')) continue;
      if (named("Next round")) rounds += 1;
      const pits = document.querySelectorAll('[data-pit]:not([aria-disabled="true"])');
      random = (random * 48271) % 2147483647;
      (named("Next round") ?? named("Done") ?? pits[random % pits.length])?.click();
    }
    return rounds;
  });
