// For the tests of the service worker: waiting on it, and a second version of the site to deploy.

import { createHash } from "node:crypto";
import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { DIST } from "./server.js";

export const NEXT_BUILD = "0123456789abcdef";

export const buildOf = (page) => page.locator("html").getAttribute("data-build");

export const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Waits until the site is stored and its service worker serves `page`. */
export const storedOffline = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");

export const offer = (page) => page.getByRole("button", { name: "Update", exact: true });

/**
 * The page looks for a new version whenever the player comes back to it. This comes back until one
 * is offered: a page that is still starting does not listen yet, and a look that is under way when
 * the site changes finds the old version.
 */
export const comeBackTo = (page) =>
  expect(async () => {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(offer(page)).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 60_000 });

/** Writes to `folder` the build under test as if its code had changed, with the id `NEXT_BUILD`. */
export async function nextVersion(folder) {
  await cp(DIST, folder, { recursive: true });
  const read = (path) => readFile(join(folder, path), "utf8");
  const integrity = (text) => createHash("sha256").update(text).digest("base64");
  const [, build] = (await read("index.html")).match(/data-build="(\w+)"/);
  await rename(join(folder, `app-${build}`), join(folder, `app-${NEXT_BUILD}`));

  let serviceWorker = (await read("sw.js"))
    .replace(/VERSION = "\w+"/, 'VERSION = "next"')
    .replaceAll(build, NEXT_BUILD);
  for (const path of ["index.html", `app-${NEXT_BUILD}/worker.js`]) {
    const old = await read(path);
    const next = old.replaceAll(build, NEXT_BUILD);
    await writeFile(join(folder, path), next);
    serviceWorker = serviceWorker.replace(integrity(old), integrity(next));
  }
  await writeFile(join(folder, "sw.js"), serviceWorker);
  return folder;
}
