// Playing in a browser that Playwright does not drive. A `tab` needs only `evaluate` and `click`.

import { expect } from "@playwright/test";
import { PLAYABLE_PIT, SOUTH_TO_MOVE, readPits } from "./player.js";

export const OVER = '[data-board][data-turn="none"]';

export const has = (tab, selector) =>
  tab.evaluate((css) => document.querySelector(css) !== null, selector);

/** Plays South's first playable pit `turns` times, or until the game is over. */
export async function play(tab, turns) {
  const awaitTurn = () =>
    expect.poll(() => has(tab, `${SOUTH_TO_MOVE}, ${OVER}`), { timeout: 60_000 }).toBe(true);
  await awaitTurn();
  for (let turn = 0; turn < turns && !(await has(tab, OVER)); turn++) {
    const before = await tab.evaluate(readPits);
    await tab.click(PLAYABLE_PIT);
    await expect.poll(() => tab.evaluate(readPits)).not.toBe(before);
    await awaitTurn();
  }
}

/** Runs in the page. Presses the button of that name, and says whether there was one. */
function pressIfThere(name) {
  const named = (button) => (button.getAttribute("aria-label") ?? button.textContent) === name;
  const buttons = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button");
  const button = [...buttons].find(named);
  button?.click();
  return button !== undefined;
}

/** Opens My games, and expects it to list a game whose row matches `row`. */
export async function expectKept(tab, row) {
  for (const name of ["Menu", "My games"]) {
    await expect.poll(() => tab.evaluate(pressIfThere, name), `a button ${name}`).toBe(true);
  }
  const rows = () => [...document.querySelectorAll("dialog[open] li")].map((it) => it.textContent);
  await expect.poll(() => tab.evaluate(rows)).toContainEqual(expect.stringMatching(row));
}
