// A device that is short of memory. Its WebAssembly may have 24 MB, where the engine wants 192.

import { claimDevice } from "./support/device.js";
import { expect, test } from "./support/fixtures.js";
import { button, lastSaid, playInstantly, press } from "./support/player.js";

const PAGES = 384;

test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({
      ...launchOptions,
      args: [...launchOptions.args, `--js-flags=--wasm-max-mem-pages=${PAGES}`],
    }),
});

for (const game of ["mancala", "oware"]) {
  test(`${game} is analysed and played when the engine's tables are refused`, async ({ page }) => {
    let workers = 0;
    page.on("worker", () => (workers += 1));
    await playInstantly(page);
    await claimDevice(page, { hardwareConcurrency: 8, deviceMemory: 2 });
    await page.goto(`./#game=${game}&opponent=6&moves=A.a&view=analysis`);
    const grow = (pages) => new WebAssembly.Memory({ initial: 1 }).grow(pages);
    await expect(page.evaluate(grow, PAGES)).rejects.toThrow("RangeError");
    await expect(lastSaid(page)).toContainText(/Best( so far)?: /);
    await button(page, "Back to the game").click();
    await press(page, "F");
    await expect(lastSaid(page)).toContainText("Dragon played");
    expect(workers, "no worker was replaced, and none was added").toBe(1);
  });
}
