// The time from opening the page to the first move on a slow phone, beside the first release.
// Usage: node bench/startup.js [ROUNDS], with `$MANCALA_BASELINE` naming that release's built site.

import { mkdtemp, rm } from "node:fs/promises";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, serve } from "../support/server.js";
import { slowNetwork } from "../support/slow-network.js";
import { CONNECTION, openPhone, playFirstMove } from "../support/slow-phone.js";

const ROUNDS = Number(process.argv[2] ?? 9);
const BASELINE = process.env.MANCALA_BASELINE;
if (!BASELINE) throw new Error("Run `cargo xtask bench`, or set MANCALA_BASELINE");

/** The rows of the report: a visit, one of its times, and the ratio to the baseline aimed at. */
const ROWS = [
  ["first", "board"],
  ["first", "move", 0.8],
  ["first", "reply"],
  ["later", "board"],
  ["later", "move", 0.7],
];

/** A visit with a new profile, and one more after the browser has been restarted. */
async function visitTwice(folder) {
  const site = await serve(folder, slowNetwork(CONNECTION));
  const profile = await mkdtemp(join(tmpdir(), "mancala-phone-"));
  const times = {};
  for (const visit of ["first", "later"]) {
    const phone = await openPhone(profile);
    times[visit] = await playFirstMove(phone, site.url);
    await phone.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await phone.page.context().close();
  }
  await site.stop();
  await rm(profile, { recursive: true });
  return times;
}

const builds = [BASELINE, DIST].map((folder) => ({ folder, runs: [] }));
const loads = [];
for (let round = 0; round < ROUNDS; round++) {
  for (const { folder, runs } of round % 2 ? builds.toReversed() : builds) {
    runs.push(await visitTwice(folder));
    loads.push(loadavg()[0]);
  }
}

const sorted = (values) => values.toSorted((one, other) => one - other);
const median = (values) =>
  (sorted(values)[(values.length - 1) >> 1] + sorted(values)[values.length >> 1]) / 2;
const summary = (values) =>
  `${Math.round(median(values))} (${Math.round(Math.min(...values))} to ${Math.round(Math.max(...values))})`;

console.log(`Milliseconds: the median of ${ROUNDS}, and the range.`);
console.log(`The machine's load average was ${median(loads).toFixed(1)}.`);
for (const [visit, moment, aim] of ROWS) {
  const [before, now] = builds.map(({ runs }) => runs.map((run) => run[visit][moment]));
  const ratio = median(now) / median(before);
  const verdict = aim ? `, which ${ratio <= aim ? "meets" : "MISSES"} the aim of ${aim}` : "";
  console.log(
    `${visit} visit, ${moment}: baseline ${summary(before)}, this build ${summary(now)}, ` +
      `ratio ${ratio.toFixed(2)}${verdict}`
  );
}
