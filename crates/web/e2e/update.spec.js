import { appendFile, copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { AGAINST_COMPUTER, playAndAwaitReply, readPits } from "./support/player.js";
import {
  NEXT_BUILD,
  buildOf,
  cacheNames,
  comeBackTo,
  nextVersion,
  offer,
  storedOffline,
} from "./support/versions.js";

test.use({ serviceWorkers: "allow", reducedMotion: "reduce" });

async function accept(page) {
  await offer(page).click();
  await expect(page.locator("html")).toHaveAttribute("data-build", NEXT_BUILD);
}

let next;

test.beforeEach(async ({ page }) => {
  next = await nextVersion(test.info().outputPath("next"));
  await page.goto(`./${AGAINST_COMPUTER}`);
  await storedOffline(page);
});

test("a new version is offered, not forced, and the game survives it", async ({ page, site }) => {
  const build = await buildOf(page);
  await playAndAwaitReply(page);
  await expect(offer(page)).toBeHidden();

  site.folder = next;
  await comeBackTo(page);
  await expect(offer(page)).toBeVisible();

  // The old files are gone from the server, yet the old page still finds its own worker.
  await page.reload();
  await playAndAwaitReply(page);
  expect(await buildOf(page)).toBe(build);
  expect(page.workers().at(-1).url()).toContain(build);

  const pits = await page.evaluate(readPits);
  await site.stop();
  await accept(page);
  await expect.poll(() => page.evaluate(readPits)).toBe(pits);
  await playAndAwaitReply(page);
  expect(page.workers().at(-1).url()).toContain(NEXT_BUILD);
  await expect(offer(page)).toBeHidden();
});

test("an update removes our old cache and no other site's", async ({ page, site }) => {
  await page.evaluate(() => caches.open("another site"));
  site.folder = next;
  await comeBackTo(page);
  await accept(page);
  await expect.poll(() => cacheNames(page)).toEqual(["another site", `mancala ${site.url} next`]);
});

test("a second tab keeps its version until it too accepts", async ({ page, context, site }) => {
  const build = await buildOf(page);
  const other = await context.newPage();
  await other.goto("./");
  site.folder = next;
  await comeBackTo(other);
  await accept(other);

  expect(await buildOf(page)).toBe(build);
  const workerStatus = async () => (await fetch(document.documentElement.dataset.worker)).status;
  expect(await page.evaluate(workerStatus)).toBe(200);
  await accept(page);
});

test("a deploy that is only half there is not taken", async ({ page, site, faults }) => {
  faults.allow(/integrity|Failed to fetch/);
  const worker = join(next, `app-${NEXT_BUILD}/worker.js`);
  const whole = await readFile(worker);
  await appendFile(worker, "// stale");
  site.folder = next;
  const outcome = async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    // It has joined a look that began before the deploy.
    if (!installing) return "nothing new";
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  };
  await expect.poll(() => page.evaluate(outcome)).toBe("redundant");
  await expect(offer(page)).toBeHidden();

  await writeFile(worker, whole);
  await comeBackTo(page);
  await accept(page);
});

test("a development build is not stuck behind the service worker", async ({
  page,
  site,
  faults,
}) => {
  // The old page may still be asking for its files when its service worker retires.
  faults.allow(/404 .*\/app-|status 404/);
  await copyFile(new URL("../../../www/sw-dev.js", import.meta.url), join(next, "sw.js"));
  const index = await readFile(join(next, "index.html"), "utf8");
  await writeFile(join(next, "index.html"), index.replace('edition="site"', 'edition="dev"'));
  site.folder = next;
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-edition", "dev");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
