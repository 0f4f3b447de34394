import { expect, test } from "./support/fixtures.js";
import {
  AGAINST_COMPUTER,
  SOUTH_TO_MOVE,
  button,
  pit,
  playAndAwaitReply,
} from "./support/player.js";

test.use({ reducedMotion: "reduce" });

const MISHAPS = {
  crashes: () => reportError(new Error("staged crash")),
  "dies without a word": () => void setTimeout(() => self.close()),
  hangs: () =>
    void (self.onmessage = () => {
      for (;;);
    }),
};

for (const [mishap, stage] of Object.entries(MISHAPS)) {
  test(`the game goes on after the worker ${mishap}`, async ({ page, faults }) => {
    faults.allow(/staged crash/);
    await page.goto(`./${AGAINST_COMPUTER}`);
    await playAndAwaitReply(page);
    const [first] = page.workers();
    const replaced = page.waitForEvent("worker", { timeout: 60_000 });
    // The page may end the worker before it has answered.
    await first.evaluate(stage).catch((error) => expect(error.message).toMatch(/closed|destroyed/));
    await playAndAwaitReply(page);
    expect(await replaced).not.toBe(first);
  });
}

test("a move made before the worker has loaded is answered", async ({ page, context }) => {
  await context.route("**/worker_bg.wasm", async (route) => {
    await page.locator('[data-board][data-turn="north"]').waitFor();
    await route.continue();
  });
  await page.goto(`./${AGAINST_COMPUTER}`);
  await playAndAwaitReply(page);
});

test("a worker that will not load is reported, and can be tried again", async ({
  page,
  faults,
}) => {
  faults.allow(/Failed to (load|fetch)/);
  await page.context().route("**/worker_bg.wasm", (route) => route.abort());
  await page.goto(`./${AGAINST_COMPUTER}`);
  await pit(page, "A").click();
  await expect(page.getByText("could not find a move").first()).toBeVisible({ timeout: 60_000 });

  await page.context().unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator(SOUTH_TO_MOVE)).toBeVisible();
});
