import { expect, expectAccessible, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

test("the page starts under a sub-path", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("main")).toBeVisible();
  await expect(page.locator("#boot")).toBeHidden();
  await expectAccessible(page);
});

const LACKS = {
  WebAssembly: () => delete window.WebAssembly,
  SIMD: () => (WebAssembly.validate = () => false),
  workers: () => delete window.Worker,
  dialogs: () => delete window.HTMLDialogElement,
  subgrid: () => (CSS.supports = (...test) => !test.join().includes("subgrid")),
  ":has()": () => (CSS.supports = (...test) => !test.join().includes(":has(")),
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser without ${feature} gets a sentence`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("This browser cannot run Mancala");
  });
}

for (const file of ["page.js", "page_bg.wasm*"]) {
  test(`a page that cannot fetch ${file} says so`, async ({ page, faults }) => {
    faults.allow(/Failed to (load|fetch)/);
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });
}

test("the page may not talk to another site", async ({ page, faults }) => {
  faults.allow(/Content Security Policy/);
  const other = await serve();
  await page.goto("./");
  await page.evaluate((url) => fetch(url, { mode: "no-cors" }).catch(() => {}), other.url);
  await other.stop();
  expect(other.requests).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for it", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
  });
});
