// Two people who play through relays.

import { expect } from "@playwright/test";
import { button } from "./player.js";

/** Opens a new online game with these `terms`, presses Invite, and returns the link. */
export async function invite(page, site, terms, relays) {
  const list = relays.map((relay) => relay.url).join(",");
  await page.goto(`${site.url}#${terms}&opponent=online&relays=${list}`);
  await button(page, "Invite").click();
  return page.locator("[data-invite]").getAttribute("data-invite");
}

export async function join(page, link) {
  await page.goto(link);
  await button(page, "Join").click();
}

/** Waits until the board has so many moves. */
export const hasMoves = (page, count) => expect(page.locator("[data-ply]")).toHaveCount(count);

/** Presses a pit once it can be played. */
export const sow = (page, name) =>
  page.locator(`[data-pit="${name}"]:not([aria-disabled="true"])`).click();

/** Collects the events that a page publishes from now on. Call it before the page connects. */
export function published(page) {
  const events = [];
  const note = ({ payload }) => payload.startsWith('["EVENT"') && events.push(payload);
  page.on("websocket", (socket) => socket.on("framesent", note));
  return events;
}

/** Plays the first playable pit at each turn until the game is over. It runs in the page. */
export const playOn = (page) =>
  page.evaluate(async () => {
    while (!document.querySelector('[data-board][data-turn="none"]')) {
      document.querySelector('[data-pit]:not([aria-disabled="true"])')?.click();
      await new Promise((resume) => setTimeout(resume, 20));
    }
  });
