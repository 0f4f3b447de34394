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

const MISHAPS = {
  "cannot be fetched": (route) => route.abort(),
  "is missing": (route) => route.fulfill({ status: 404 }),
  "is cut short": async (route) => {
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.subarray(0, whole.length >> 1) });
  },
};

for (const [mishap, answer] of Object.entries(MISHAPS)) {
  test(`a page whose wasm ${mishap} says so`, async ({ page, faults }) => {
    faults.allow(/Failed to (load|fetch)|cut short/);
    await page.route("**/page_bg.wasm*", answer);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });
}

test("the wasm unpacks to the same bytes however it is cut into pieces", async ({ page, site }) => {
  await page.goto("./");
  await expect(page.getByRole("main")).toBeVisible();
  const wasm = site.requests.filter((path) => path.includes("page_bg"));
  expect(wasm).toHaveLength(1);
  const digests = await page.evaluate(async (url) => {
    const packed = new Uint8Array(await (await fetch(url)).arrayBuffer());
    const digests = [];
    for (const size of [packed.length, 1460, 7]) {
      let at = 0;
      const pull = (stream) =>
        at < packed.length ? stream.enqueue(packed.slice(at, (at += size))) : stream.close();
      const bytes = await window.unpack(new Response(new ReadableStream({ pull })));
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
      digests.push(WebAssembly.validate(bytes) && digest.join());
    }
    return digests;
  }, wasm[0]);
  expect(digests[0]).toBeTruthy();
  expect(digests).toEqual([digests[0], digests[0], digests[0]]);
});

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
    await expect(page.locator('noscript p[lang="en"]')).toBeVisible();
  });
});
