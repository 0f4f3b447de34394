import { claimDevice, workersMemory } from "./support/device.js";
import { expect, test } from "./support/fixtures.js";
import {
  AGAINST_COMPUTER,
  SOUTH_TO_MOVE,
  button,
  lastSaid,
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

/** The page may end the worker before it has answered. */
const befall = (worker, stage) =>
  worker.evaluate(stage).catch((error) => expect(error.message).toMatch(/closed|destroyed/));

for (const [mishap, stage] of Object.entries(MISHAPS)) {
  test(`the game goes on after the worker ${mishap}`, async ({ page, faults }) => {
    faults.allow(/staged crash/);
    await page.goto(`./${AGAINST_COMPUTER}`);
    await playAndAwaitReply(page);
    const [first] = page.workers();
    const replaced = page.waitForEvent("worker", { timeout: 60_000 });
    await befall(first, stage);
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

test("a review makes room for a second worker, and outlives a crash", async ({ page, faults }) => {
  faults.allow(/staged crash/);
  await claimDevice(page, { hardwareConcurrency: 2, deviceMemory: 4 });
  await page.goto("./#game=kalah&opponent=human&moves=C&view=analysis");
  await expect(lastSaid(page)).toContainText(/Best( so far)?: /);
  const [solver, ...others] = page.workers();
  expect(others).toEqual([]);
  expect(await workersMemory(page)).toBeGreaterThan(96);

  await page.goto("./#game=oware&opponent=human&moves=E.c.F.a.C.f.C.b");
  await expect(page.locator("[data-ply]")).toHaveCount(8);
  await page.keyboard.press("v");
  // The worker that holds the solver's tables gives way to a fresh one.
  await expect.poll(() => page.workers().filter((it) => it !== solver).length).toBe(2);
  await expect.poll(() => page.workers()).not.toContain(solver);
  // Only the first is started again.
  for (const worker of page.workers()) await befall(worker, MISHAPS.crashes);
  await expect(lastSaid(page)).toContainText(/^The review (is done|found)/);
  expect(page.workers()).toHaveLength(1);
});
