// Photographs the build on a phone and on a laptop, and prints the page's errors.
//
//   node scripts/screenshot.js PREFIX [FRAGMENT] [--click SELECTOR]... [--size WxH]... [--dark]

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { serve } from "../support/server.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    click: { type: "string", multiple: true, default: [] },
    size: { type: "string", multiple: true, default: ["360x640", "1280x720"] },
    dark: { type: "boolean" },
  },
});
const [prefix = "test-results/screenshot", fragment = ""] = positionals;

async function settle(page) {
  await page.locator("#app > *").first().waitFor({ state: "attached" });
  await page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
for (const size of values.size) {
  const [width, height] = size.split("x").map(Number);
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: width < 700 ? 2 : 1,
    colorScheme: values.dark ? "dark" : "light",
  });
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await page.goto(site.url + fragment);
  await settle(page);
  for (const selector of values.click) {
    await page.click(selector);
    await settle(page);
  }
  const path = `${prefix}-${size}.png`;
  await page.screenshot({ path, animations: "disabled" });
  console.log(path);
}
await browser.close();
await site.stop();
