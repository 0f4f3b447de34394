// Play through real relays on this machine, between two browser profiles.

import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect, expectAccessible } from "./support/fixtures.js";
import { rows } from "./support/library.js";
import { hasMoves, invite, join, playOn, published, sow } from "./support/online.js";
import { board, button, openFromMenu, playInstantly, readPits } from "./support/player.js";
import { startRelay } from "./support/relay.js";
import { DIST, serve } from "./support/server.js";

const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  permissions: ["clipboard-read", "clipboard-write"],
};

const test = base.extend({
  /** Starts a relay that the test's pages may connect to. */
  relay: async ({ faults }, use) => {
    const relays = [];
    await use(async (options) => {
      relays.push(await startRelay(options));
      faults.admit(relays.at(-1).url);
      return relays.at(-1);
    });
    await Promise.all(relays.map((relay) => relay.kill()));
  },

  /** A page in another profile. */
  friend: async ({ browser, faults }, use) => {
    const profile = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
    await faults.watch(profile);
    const page = await profile.newPage();
    await playInstantly(page);
    await use(page);
    await profile.close();
  },
});

test.use(PHONE);
test.beforeEach(({ page }) => playInstantly(page));

const status = (page) => page.locator(".status");
const REFUSED = /WebSocket connection to 'ws:\/\/127.0.0.1:\d+\/' failed/;

test("a whole game with a clock, a reaction and a rematch", async ({
  page,
  friend,
  site,
  relay,
}) => {
  const relays = [await relay()];
  await page.goto(`./#game=kalah&stones=3&relays=${relays[0].url}`);
  await openFromMenu(page, "New game");
  await page.getByRole("radio", { name: "Friend online" }).check();
  await page.getByRole("radio", { name: "3 min" }).check();
  expect(site.requests.filter((path) => path.includes("online"))).toEqual([]);
  await button(page, "Play").click();
  await page.getByLabel("Your name").fill("<b>Ama</b>");
  await button(page, "Invite").click();
  const link = await page.locator("[data-invite]").getAttribute("data-invite");
  expect(link).toContain(`&relays=${relays[0].url}`);
  await expectAccessible(page);

  const sockets = [];
  friend.on("websocket", (socket) => sockets.push(socket));
  await friend.goto(link);
  await friend.reload();
  await expect(friend.locator(".card")).toContainText(/<b>Ama<\/b> invites you.*Kalah.*3:00 each/);
  await expectAccessible(friend);
  expect(sockets).toEqual([]);
  await friend.getByLabel("Your name").fill("Bo");
  await button(friend, "Join").click();
  await expect(board(page)).toContainText("Bo");
  await expect(page).toHaveTitle(/^Your turn/);

  await sow(page, "A");
  await expect(status(page)).toContainText("Bo’s turn. A server accepted your move.");
  await expect(page).not.toHaveTitle(/^Your turn/);
  await expect(page.locator('[data-clock="north"]')).toHaveText(/^2:5/);
  await button(friend, "Online").click();
  await expectAccessible(friend);
  await button(friend, "👍 Nice move!").click();
  await expect(page.getByRole("log")).toContainText("Nice move!");

  await Promise.all([page, friend].map(playOn));
  expect(await friend.evaluate(readPits)).toBe(await page.evaluate(readPits));
  const clocks = (tab) =>
    tab.locator('[data-clock="south"], [data-clock="north"]').allTextContents();
  expect((await clocks(friend)).sort()).toEqual((await clocks(page)).sort());
  await button(page, "Rematch").click();
  await expect(friend.locator(".card")).toContainText("wants a rematch");
  await button(friend, "Rematch").click();
  await hasMoves(friend, 0);
  await sow(friend, "A");
  await hasMoves(page, 1);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(/Games (1–0|0–1)/);
  expect(sockets).toHaveLength(1);
});

test("Sungka's first choices stay secret until both are made", async ({
  page,
  friend,
  site,
  relay,
}) => {
  await join(friend, await invite(page, site, "game=sungka", [await relay()]));
  const before = await page.evaluate(readPits);
  await sow(friend, "c");
  await expect(status(friend)).toContainText(/You have chosen.*accepted/);
  await friend.reload();
  await expect(status(friend)).toContainText("You have chosen");
  const stored = () => JSON.stringify(localStorage);
  await expect.poll(() => page.evaluate(stored)).toContain("!commit=");
  expect(await page.evaluate(stored)).not.toContain("!reveal=");
  expect(await page.evaluate(readPits)).toBe(before);
  await sow(page, "B");
  await Promise.all([page, friend].map((tab) => hasMoves(tab, 2)));
  await expect.poll(() => page.evaluate(readPits)).not.toBe(before);
  await expect.poll(() => friend.evaluate(readPits)).toBe(await page.evaluate(readPits));
});

test("relays die one by one, and the game is finished by link", async ({
  page,
  friend,
  site,
  relay,
  faults,
}) => {
  faults.allow(REFUSED);
  const relays = await Promise.all([relay(), relay()]);
  const start = "game=mancala&start=1-0-0-1-0-0-1-0-0-1-0-0-22-22-S&capture=none";
  const events = published(page);
  await join(friend, await invite(page, site, start, relays));
  await expect(page.locator("[data-invite]")).toHaveCount(0);
  await sow(page, "A");
  await hasMoves(friend, 1);
  await relays[0].kill();
  await sow(friend, "a");
  await hasMoves(page, 2);
  expect(events.length).toBeGreaterThan(0);
  await relays[1].kill();

  for (const [from, to, pit] of [
    [page, friend, "B"],
    [friend, page, "b"],
  ]) {
    await sow(from, pit);
    await expect(status(from)).toContainText("stuck: no server can be reached");
    await button(from, "Send your move").click();
    await expect(status(from)).toContainText("Link copied");
    await to.goto(await from.evaluate(() => navigator.clipboard.readText()));
  }
  await hasMoves(page, 4);
  await openFromMenu(page, "Resign");
  await button(page.getByRole("dialog"), "Resign").click();
  await button(page, "Send the result").click();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.locator(".card")).toContainText("You win");

  // The series returns to a relay that has come back with nothing.
  await relays[0].start();
  await Promise.all([page, friend].map((tab) => tab.reload()));
  await button(friend, "Rematch").click();
  await expect(page.locator(".card")).toContainText("wants a rematch");
});

test("a rate limit is told, and waited out", async ({ page, friend, site, relay }) => {
  await join(friend, await invite(page, site, "game=oware", [await relay({ eventsAMinute: 6 })]));
  // The host's invitation and welcome are two events, so the limit comes within its first turns.
  const isStuck = async () => (await status(page).textContent()).includes("limit how fast");
  let turns = 0;
  for (; !(await isStuck()); turns++) {
    expect(turns).toBeLessThan(12);
    const mover = turns % 2 ? friend : page;
    await mover.locator('[data-pit]:not([aria-disabled="true"])').first().click();
    await expect(status(mover)).toContainText(/accepted|stuck/);
  }
  await hasMoves(friend, turns - 1);
  await expect(friend.locator("[data-ply]")).toHaveCount(turns, { timeout: 90_000 });
  await expect(status(page)).toContainText("accepted");
});

test("two who are never online together", async ({ page, friend, site, relay }) => {
  const leave = async (tab) => {
    await expect(status(tab)).toContainText("A server accepted your move");
    await tab.goto(`${site.url}icons/icon.svg`);
  };
  const events = published(page);
  const link = await invite(page, site, "game=oware&side=north", [await relay()]);
  await expect.poll(() => events.length).toBeGreaterThan(0);
  await page.goto(`${site.url}icons/icon.svg`);
  await join(friend, link);
  await sow(friend, "A");
  await leave(friend);

  // The host comes back to another game.
  await page.addInitScript(() => (navigator.setAppBadge = async (count) => (window.badge = count)));
  await page.goto("./#game=kalah&opponent=human");
  await expect(page).toHaveTitle(/^Your turn/);
  expect(await page.evaluate(() => window.badge)).toBe(1);
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([/Online · Your turn · 1\smove/]);
  await rows(page).getByRole("button").first().click();
  await sow(page, "a");
  await leave(page);
  await friend.goto(link);
  await hasMoves(friend, 2);
});

test("mancala.html plays online from disk", async ({ page, friend, site, relay }) => {
  const file = `${DIST}/mancala.html`;
  test.skip(!existsSync(file), "a development build has none");
  const link = await invite(page, site, "game=oware", [await relay()]);
  await join(friend, pathToFileURL(file) + new URL(link).hash);
  await expect(page.locator("[data-invite]")).toHaveCount(0);
  await sow(page, "A");
  await hasMoves(friend, 1);
});

test("a socket to any other address is stopped before it connects", async ({
  page,
  site,
  faults,
}) => {
  const other = await serve();
  const url = `ws://${new URL(other.url).host}`;
  await invite(page, site, "game=oware", [{ url }]);
  await expect.poll(() => faults.seen).toContain(`outside socket: ${url}/`);
  faults.allow(/^outside socket/);
  expect(other.requests).toEqual([]);
  await other.stop();
});

test("a game goes on while storage is blocked, and is stored afterwards", async ({
  page,
  friend,
  site,
  relay,
}) => {
  await join(friend, await invite(page, site, "game=oware", [await relay()]));
  await sow(page, "A");
  await hasMoves(friend, 1);
  await friend.evaluate(() => {
    const usual = Object.getOwnPropertyDescriptor(window, "localStorage");
    window.unblock = () => Object.defineProperty(window, "localStorage", usual);
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await sow(friend, "a");
  await sow(page, "B");
  await hasMoves(friend, 3);
  await expect(friend.getByText("could not save the game’s key").first()).toBeVisible();

  const storedRoom = () => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("mancala.online."));
    return localStorage.getItem(key);
  };
  await friend.evaluate(() => window.unblock());
  await expect.poll(() => friend.evaluate(storedRoom), { timeout: 20_000 }).toContain(":B");
});
