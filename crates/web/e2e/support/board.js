// Plays through the page's public interface: the pit buttons and the board's attributes.

import { expect } from "@playwright/test";

/** The fragment of a quick game against the computer, with the visitor to move. */
export const AGAINST_COMPUTER = "#game=oware&opponent=1";

/** Matches the board when it is still and waits for South. */
export const SOUTH_TO_MOVE = '[data-board][data-turn="south"]:not([aria-busy="true"])';
export const PLAYABLE_PIT = 'button[data-pit]:not([aria-disabled="true"])';

/** The seeds in each pit. It runs in the page, so that any driver can evaluate it. */
export const readPits = () =>
  [...document.querySelectorAll("[data-pit]")]
    .map(({ dataset }) => `${dataset.pit}${dataset.seeds}`)
    .sort()
    .join(" ");

/** Plays South's first playable pit, and waits until the computer has answered. */
export async function playAndAwaitReply(page) {
  await expect(page.locator(SOUTH_TO_MOVE)).toBeVisible();
  const before = await page.evaluate(readPits);
  await page.locator(PLAYABLE_PIT).first().click();
  await expect.poll(() => page.evaluate(readPits)).not.toBe(before);
  // Oware has no extra turns, so the turn comes back only through the computer's move.
  await expect(page.locator(SOUTH_TO_MOVE)).toBeVisible({ timeout: 60_000 });
}
