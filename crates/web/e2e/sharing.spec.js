// Links on their way out, and a game by link between two browser profiles.

import { test, expect, expectAccessible } from "./support/fixtures.js";
import { rows } from "./support/library.js";
import {
  atRest,
  board,
  button,
  openFromMenu,
  pit,
  playInstantly,
  press,
} from "./support/player.js";

const permissions = ["clipboard-read", "clipboard-write"];
test.use({ permissions });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function sendTurn(page, ...pits) {
  await press(page, ...pits);
  await button(page, "Send your move").click();
  await expect(page.locator(".status")).toContainText("Link copied");
  return clipboard(page);
}

test("two profiles play by link, and know an old or contrary one", async ({
  page,
  browser,
  faults,
}) => {
  const profile = await browser.newContext({ permissions, serviceWorkers: "block" });
  await faults.watch(profile);
  await playInstantly(page);
  await page.goto("./#game=kalah");
  await page.getByRole("heading", { level: 1 }).getByRole("button").click();
  await page.getByRole("radio", { name: "Friend by link" }).check();
  await button(page, "Play").click();
  const first = await sendTurn(page, "C", "F");

  const friend = await profile.newPage();
  await friend.goto(first);
  await expect(friend.getByRole("log")).toContainText("Your friend");
  await expect(board(friend)).toHaveAttribute("data-turn", "north");
  const second = await sendTurn(friend, "a");

  await page.goto(second);
  await expect(pit(page, "a")).toHaveAttribute("data-seeds", "0");
  const third = await sendTurn(page, "A");

  // Links from a messenger open in a tab of their own.
  const tab = await profile.newPage();
  await tab.goto(third);
  await expect(tab.locator("[data-ply]")).toHaveCount(4);
  await atRest(tab);
  await friend.goto(first);
  await expect(friend.getByRole("alert")).toContainText("older than your copy");
  await expect(friend.locator("[data-ply]")).toHaveCount(4);
  await friend.goto(third.replace(/A$/, "B"));
  await expect(friend.getByRole("alert")).toContainText(
    "contradicts your copy of this game at move 4"
  );
  await openFromMenu(friend, "My games");
  await expect(rows(friend)).toHaveText([/By link · Your turn · 4\smoves/]);
  await profile.close();
});

test("a position is copied as a link that opens on it", async ({ page }) => {
  await page.goto("./#game=toguz&opponent=human&moves=G.g.I.h.A.e");
  await openFromMenu(page, "Share");
  await page.getByRole("radio", { name: "Position" }).check();
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  await expectAccessible(page);
  await page.goto(await clipboard(page));
  await expect(page.locator("[data-ply]")).toHaveCount(0);
  await expect(pit(page, "F")).toHaveAccessibleName(/tuzdyk/i);
});

test("the share sheet is used where there is one", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => void (window.shared = data);
  });
  await page.goto("./#game=bao&opponent=human&moves=A6L*");
  await openFromMenu(page, "Share");
  await button(page, "Send link").click();
  const url = `${site.url}#game=bao&count=1&opponent=human&moves=A6L%2A`;
  await expect.poll(() => page.evaluate(() => window.shared?.url)).toBe(url);
});
