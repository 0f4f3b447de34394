// Collections and the opening explorer.

import { test, expect, expectAccessible } from "./support/fixtures.js";
import { download, rows } from "./support/library.js";
import { button, openFromMenu, playInstantly } from "./support/player.js";

/** The first two games reach one position by two orders of moves. */
const CLUB = `
[South "Ama"] [North "Kofi"] 1. A a 2. E f 3. A b 1-0
[South "Kofi"] [North "Ama"] 1. A f 2. A a 3. E c 0-1
[South "Efua"] [North "Yaw"] 1. F b 1/2-1/2
`;

const move = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}: `) });
const reach = (page) => page.getByRole("region", { name: "Explorer" }).getByRole("status");

async function importClub(page) {
  await page.goto("./");
  await openFromMenu(page, "My games", "Import and backup");
  const file = { name: "club.ogn", mimeType: "text/plain", buffer: Buffer.from(CLUB) };
  await page.getByLabel("Open a file").setInputFiles(file);
  await expect(rows(page)).toHaveCount(3);
}

test.beforeEach(({ page }) => playInstantly(page));

test("a collection is imported and explored, and a game of it is annotated, reloaded and exported", async ({
  page,
}) => {
  await importClub(page);
  await button(page, "Explore openings").click();
  await expect(reach(page)).toHaveText("3 games reach this position.");
  for (const name of ["A", "a", "E", "f", "A"]) await move(page, name).click();
  await expect(reach(page)).toHaveText("2 games reach this position.");
  await page.getByRole("button", { name: /^Kofi – Ama/ }).click();
  await expect(page.locator("[data-ply]")).toHaveText(["A", "f", "A", "a", "E", "c"]);

  await move(page, "b").click();
  await button(page, "Moves").click();
  await button(page, "Comment").click();
  await page.getByRole("radio", { name: "Good move" }).check();
  await page.getByRole("textbox", { name: "Comment" }).fill("As Kofi played it.");
  await button(page, "Done").click();
  await button(page, "Explorer").click();

  await page.reload();
  await expect(page.locator(".moves")).toContainText("As Kofi played it.");
  await expect(page.getByLabel("Games to count")).toHaveValue("club.ogn");
  await expect(reach(page)).toHaveText("1 game reaches this position.");
  await openFromMenu(page, "My games");
  await expect(rows(page)).toHaveText([/Kofi – Ama/]);
  await page.getByLabel("Options").click();
  const record = String(await download(page, "Export"));
  expect(record).toContain('[South "Kofi"]');
  expect(record).toMatch(/3\. E c \(3\.\.\. b ?(!|\$1) \{As Kofi played it\.\}\)/);
});

test("on a phone, the explorer is used by keyboard and a collection is removed", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await importClub(page);
  await button(page, "Explore openings").press("Enter");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expect(move(page, "A")).toHaveAccessibleName(/2 games. Won 1, drawn 0, lost 1. The engine/);
  // Each of these letters is a command outside a field.
  await page.getByLabel("Player", { exact: true }).pressSequentially("efua");
  await expect(reach(page)).toHaveText("1 game reaches this position.");
  await expectAccessible(page);
  await move(page, "F").press("Enter");
  await expect(move(page, "b")).toBeFocused();
  await page.getByLabel("Games to count").selectOption("My games");
  await button(page, "Import").click();

  await page.getByLabel("Options for club.ogn").click();
  await button(page, "Remove").click();
  await expect(button(page, "Removed: club.ogn. Undo")).toBeFocused();
  await page.reload();
  await expect(page.getByLabel("Open a file")).toBeAttached();
  await button(page, "Close").click();
  await expect(reach(page)).toContainText("None of these games");
  await expect(page.getByLabel("Games to count").getByRole("option")).toHaveText(["My games"]);
});
