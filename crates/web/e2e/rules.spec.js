import { expect, expectAccessible, test } from "./support/fixtures.js";
import {
  atRest,
  button,
  openFromMenu,
  pit,
  playInstantly,
  playToTheEnd,
} from "./support/player.js";

const answer = (page, question, name) =>
  page.getByRole("group", { name: question }).getByRole("radio", { name });
const set = (page, name) => answer(page, "Start from a set", name);
const nameField = (page) => page.getByRole("textbox", { name: "Name these rules" });

test("the rules page matches the house rules of the game", async ({ page }) => {
  await page.goto("./#game=kalah");
  await openFromMenu(page, "Rules");
  const sheet = page.getByRole("dialog", { name: "How to play Kalah" });
  await expect(sheet).toContainText("with 4 stones in each");
  await expect(sheet.getByText("House rule", { exact: true })).toHaveCount(0);

  await page.goto("./#game=kalah&stones=6&capture=none");
  await openFromMenu(page, "Rules");
  await expect(sheet).toContainText("with 6 stones in each");
  await expect(sheet).toContainText("House rule Nothing is ever captured.");
  await expect(sheet.getByRole("img").first()).toHaveAccessibleName(/^Before: your pits 6, 6/);
  await expectAccessible(page);
});

test("Omweso's page says what rests on weak sources", async ({ page }) => {
  await page.goto("./#game=omweso&opponent=human");
  await openFromMenu(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("weak sources");
});

test("the computer plays a whole game by the answers given", async ({ page }) => {
  await playInstantly(page);
  await page.goto("./#game=kalah&opponent=1");
  await openFromMenu(page, "New game", /^House rules/);
  await set(page, "Avalanche").check();
  await expect(answer(page, "What does a capture take?", "Nothing")).toBeChecked();
  await answer(page, "How many stones", "3").check();
  await expect(set(page, "Avalanche")).not.toBeChecked();
  await expectAccessible(page);

  await button(page, "Read the rules").click();
  await expect(page.getByRole("dialog")).toContainText("pick them all up and keep sowing");
  await button(page, "Change the rules").click();
  await button(page, "Play").click();
  await expect(pit(page, "A")).toHaveAttribute("data-seeds", "3");
  await playToTheEnd(page);
  await expect(page.getByRole("log")).toContainText("relay");
  await expect(page.getByRole("log")).not.toContainText("captured");
});

test("answers that make no sense together cannot be chosen", async ({ page }) => {
  await page.goto("./#game=kalah");
  await openFromMenu(page, "New game", /^House rules/);
  const limit = page.getByRole("group", { name: "How many rounds" });
  await expect(limit).toHaveCount(0);
  await answer(page, "several rounds", "Yes").check();
  await expect(limit).toBeVisible();
  const nobody = answer(page, "Who gets the stones left", "Nobody");
  await expect(nobody).toBeDisabled();
  await expect(nobody).toHaveAccessibleName(/Cannot be chosen/);
});

test("a set is named, kept, shared and forgotten", async ({ page, context }) => {
  const name = "<b>Gran’s & ours</b>";
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#game=kalah");
  await openFromMenu(page, "New game", /^House rules/);
  await answer(page, "How many stones", "5").check();
  await button(page, "Keep or send").click();
  await expect(nameField(page)).toBeFocused();
  await expect(button(page, "Copy link")).toBeInViewport();
  await button(page, "Keep").click();
  await expect(page.getByRole("alert")).toContainText("Type a name");
  await nameField(page).pressSequentially(name);
  await nameField(page).press("Enter");
  await expect(page.getByText(`“${name}” is kept on this device.`)).toBeVisible();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.reload();
  await set(page, name).check();
  await expect(answer(page, "How many stones", "5")).toBeChecked();
  await button(page, "Forget").click();
  await expect(set(page, name)).toHaveCount(0);

  const friend = await context.newPage();
  await friend.goto(link);
  await atRest(friend);
  await expect(friend.getByRole("heading", { level: 1 })).toContainText(name);
  await expect(pit(friend, "A")).toHaveAttribute("data-seeds", "5");
});

test("without a clipboard the link is shown, to be copied by hand", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto("./#game=wari");
  await openFromMenu(page, "New game", /^House rules/);
  await button(page, "Copy link").click();
  await expect(page.getByText("copy it yourself")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Share as a link" })).toHaveValue(/#game=wari$/);
});

for (const [game, ...path] of [
  ["kalah", "New game", "House rules"],
  ["namnam", "New game", "House rules"],
  ["kalah", "New game"],
  ["kalah", "Settings"],
]) {
  test(`every answer in ${path.at(-1)} of ${game} keeps the focus`, async ({ page }) => {
    await page.goto(`./#game=${game}&opponent=human`);
    await openFromMenu(page, ...path);
    await expect(page.getByRole("dialog", { name: path.at(-1) })).toBeVisible();
    const { tried, lost } = await page.evaluate(async () => {
      const [tried, lost] = [new Set(), []];
      const label = (input) => `${input.name} ${input.parentNode.textContent}`;
      const next = () =>
        [...document.querySelectorAll("dialog input:not([type=text], :disabled)")].find(
          (input) => !tried.has(label(input))
        );
      for (let input; (input = next());) {
        const before = label(input);
        tried.add(before);
        input.focus();
        input.click();
        await new Promise((drawn) => setTimeout(drawn));
        if (document.activeElement !== input || label(input) !== before) lost.push(before);
      }
      return { tried: tried.size, lost };
    });
    expect(tried).toBeGreaterThan(4);
    expect(lost).toEqual([]);
  });
}
