// Renders the launcher icons from www/icons/icon.svg. Run it after redrawing that file.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";

const www = (path) => fileURLToPath(new URL(`../../../../www/${path}`, import.meta.url));
const svg = await readFile(www("icons/icon.svg"), "base64");
const backdrop = JSON.parse(await readFile(www("manifest.webmanifest"))).background_color;

// Launchers crop the last two to a shape of their own, so these get a backdrop and a margin.
const ICONS = [
  { name: "icon-192", size: 192, margin: 0 },
  { name: "icon-512", size: 512, margin: 0 },
  { name: "maskable-512", size: 512, margin: 18 },
  { name: "apple-touch-icon", size: 180, margin: 8 },
];

const browser = await chromium.launch(launchOptions);
for (const { name, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`
    <body style="margin: ${margin}vw; background: ${margin ? backdrop : "none"}">
    <img style="display: block; width: 100%" src="data:image/svg+xml;base64,${svg}">`);
  await page.screenshot({ path: www(`icons/${name}.png`), omitBackground: true });
}
await browser.close();
