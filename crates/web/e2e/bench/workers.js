// Times a review and a deep analysis in the page, with one worker and then with two. The page
// schedules as it does for a player, but each limit of time is replaced by a depth on its way to
// the worker, so that both runs do the same job. Times are wall times: run it on an idle machine.
//
//   node bench/workers.js [GAME]...

import { openWorker } from "../support/worker.js";
import { playInstantly } from "../support/player.js";
import { claimDevice, workersMemory } from "../support/device.js";
import { woodIsSharp } from "../support/games.js";
import { storedOffline } from "../support/versions.js";

/** How much deeper a timed search goes than its trial, which makes it about ten times the work. */
const DEEPER = { oware: 9, toguz: 6, bao: 8 };
const MOST_MOVES = 56;
const ANALYSED_POSITIONS = 6;
/** The trial of each position of a review, and that of an analysis, which is its quick look. */
const TRIAL_MS = { review: 15, analysis: 200 };
const MOST_MIB = 192;

/** Runs in the page. The moves of a game between two copies of level 5, short of its end. */
async function playGame({ game, most }) {
  const moves = [];
  while (moves.length <= most) {
    const { move } = await globalThis.ask({ move: { game: { game, moves }, level: 5, seed: 3 } });
    if (!move) break;
    moves.push(move.moves[0]);
  }
  return moves.slice(0, -1);
}

/**
 * Runs in the page. Lists every analysis in `searches`, and replaces its limit of time. A position
 * that has a depth in `depths` is searched to it, and any other is given a trial. With `quickMs`, a
 * limit below that is a quick look, which stays a trial, and sets the depth if there is none.
 */
function watchWorkers({ depths, deeper, trialMs, quickMs }) {
  const [searches, workers] = [[], []];
  globalThis.watched = { searches, depths };
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(url);
      workers.push(this);
      this.addEventListener("message", ({ data: { Reply: reply } }) => {
        const [search, analysis] = [this.search, reply?.answer.analysis];
        if (!analysis?.done || reply.id !== search?.id) return;
        const isProved = analysis.lines.every((line) => line.proved);
        Object.assign(search, { ended: performance.now(), nodes: analysis.nodes, isProved });
        if (search.isTrial) depths[search.position] ??= analysis.depth + deeper;
      });
    }

    postMessage(request) {
      const task = request.task?.analyse ?? request.task?.analysemoves;
      if (task?.limit.ms !== undefined) {
        const position = task.game.moves?.length ?? 0;
        const isTrial = task.limit.ms < quickMs || !(position in depths);
        task.limit = isTrial ? { ms: trialMs } : { depth: depths[position] };
        const worker = workers.indexOf(this);
        // A look begins again when the second worker joins it late.
        if (this.search && !this.search.ended) {
          Object.assign(this.search, { ended: performance.now(), nodes: 0 });
        }
        this.search = { id: request.id, worker, position, isTrial, began: performance.now() };
        searches.push(this.search);
      }
      super.postMessage(request);
    }
  };
}

/** Runs in the page. */
const isReviewed = () =>
  /^The review (is done|found)/.test(
    document.querySelector('[role="log"] p:last-child')?.textContent
  );

/** Runs in the page. Whether the long look at a position is over, or the quick one proved it all. */
function isAnalysed(position) {
  const looks = globalThis.watched.searches.filter((it) => it.position === position);
  return looks.every((it) => it.ended) && looks.some((it) => !it.isTrial || it.isProved);
}

const until = (page, test, argument) =>
  page.waitForFunction(test, argument, { polling: 100, timeout: 300_000 });

/** Each job returns its timed searches, in groups that the player waits for as one. */
const JOBS = {
  async review(page) {
    await page.keyboard.press("v");
    await until(page, isReviewed);
    const { searches } = await page.evaluate(() => globalThis.watched);
    // Second looks depend on the time that is left, so they are not counted.
    const isFirstLook = (search) =>
      searches.find((it) => it.position === search.position) === search;
    return [searches.filter(isFirstLook)];
  },

  async analysis(page, length) {
    const step = Math.floor(length / ANALYSED_POSITIONS);
    const positions = Array.from({ length: ANALYSED_POSITIONS }, (_, at) => length - at * step - 1);
    let shown = length;
    await page.keyboard.press("a");
    // The second worker loads meanwhile, so this position is not timed.
    await until(page, isAnalysed, length);
    for (const position of positions) {
      for (; shown > position; shown--) await page.keyboard.press("u");
      await until(page, isAnalysed, position);
    }
    const { searches } = await page.evaluate(() => globalThis.watched);
    // The quick look counts too, since the long one builds on it.
    const look = (position, isTrial) =>
      searches.filter((it) => it.position === position && it.isTrial === isTrial);
    const looks = positions.flatMap((position) => [look(position, true), look(position, false)]);
    return looks.filter((group) => group.length > 0);
  },
};

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lasted = (group) =>
  Math.max(...group.map(({ ended }) => ended)) - Math.min(...group.map(({ began }) => began));
const nodesOfBusier = (group) =>
  Math.max(...[0, 1].map((n) => sum(group.map(({ worker, nodes }) => (worker === n ? nodes : 0)))));

/** Does a job in a new page, on a device that claims so many cores. */
async function run(job, { game, moves }, cores, depths) {
  const page = await browser.newPage();
  await playInstantly(page);
  await claimDevice(page, { hardwareConcurrency: cores, deviceMemory: 8 });
  const quickMs = job === "analysis" ? 2000 : 0;
  const plan = { depths, deeper: DEEPER[game], trialMs: TRIAL_MS[job], quickMs };
  await page.addInitScript(watchWorkers, plan);
  const started = page.waitForEvent("worker");
  await page.goto(
    `${site}#game=${game}&opponent=human&moves=${encodeURIComponent(moves.join("."))}`
  );
  await started;
  // A player studies a game long after the page has finished loading.
  await storedOffline(page);
  await woodIsSharp(page);
  const groups = await JOBS[job](page, moves.length);
  const result = {
    seconds: sum(groups.map(lasted)) / 1000,
    nodes: sum(groups.map(nodesOfBusier)),
    mib: await workersMemory(page),
    depths: await page.evaluate(() => globalThis.watched.depths),
  };
  await page.close();
  return result;
}

/** How much more two bare workers get done than one. No way of sharing the work can beat that. */
async function machinesLimit() {
  const workers = [await openWorker(), await openWorker()];
  const task = { analyse: { game: { game: "toguz" }, limit: { ms: 2000 } } };
  const search = async ({ page }) =>
    (await page.evaluate((task) => globalThis.ask(task), task)).analysis.nodes;
  for (const worker of workers) await worker.restart().then(() => search(worker));
  let [alone, together] = [0, 0];
  for (const worker of workers) {
    alone += (await search(worker)) / workers.length;
    together += sum(await Promise.all(workers.map(search))) / workers.length;
  }
  await Promise.all(workers.map(({ close }) => close()));
  return together / alone;
}

console.log(`Two bare workers search ${(await machinesLimit()).toFixed(2)} times as fast as one.`);
const { browser, page, restart, close } = await openWorker();
const site = new URL("..", page.url());
const round = (number) => Number(number.toFixed(2));
const rows = {};
for (const game of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DEEPER)) {
  if (!(game in DEEPER)) throw new Error(`${game} is not one of ${Object.keys(DEEPER)}`);
  await restart();
  const sheet = { game, moves: await page.evaluate(playGame, { game, most: MOST_MOVES }) };
  for (const job of Object.keys(JOBS)) {
    const depths = job === "review" ? (await run(job, sheet, 1, {})).depths : {};
    const one = await run(job, sheet, 1, depths);
    const two = await run(job, sheet, 2, one.depths);
    rows[`${game} ${job}`] = {
      "one (s)": round(one.seconds),
      "two (s)": round(two.seconds),
      ratio: round(one.seconds / two.seconds),
      "ratio by nodes": round(one.nodes / two.nodes),
      "one (MiB)": Math.round(one.mib),
      "two (MiB)": Math.round(two.mib),
    };
    if (two.mib > MOST_MIB) {
      console.error(`${game}: the workers take more than ${MOST_MIB} MiB`);
      process.exitCode = 1;
    }
  }
}
console.table(rows);
await close();
