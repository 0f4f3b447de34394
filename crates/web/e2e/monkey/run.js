// The monkey's command line. docs/tools.md describes it.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Series } from "./series.js";

const { values } = parseArgs({
  options: {
    // The first episode's seed. Each later one has the next.
    seed: { type: "string", default: "1" },
    // The run ends at the first of these three limits.
    actions: { type: "string", default: "100000" },
    episodes: { type: "string", default: "Infinity" },
    minutes: { type: "string", default: "Infinity" },
    // How many browsers play at once.
    jobs: { type: "string", default: "1" },
    // How many milliseconds a check waits. The page itself may wait 30 s to call a relay again.
    patience: { type: "string", default: "45000" },
    // A check whose failures are known, and should end no episode.
    skip: { type: "string", multiple: true, default: [] },
    // An episode's `SEED.json`, whose actions are made again in place of a run.
    replay: { type: "string" },
    // Where journals are written: those of failed episodes, and that of a run of one.
    folder: { type: "string", default: "test-results/monkey" },
  },
});

const { skip, replay, folder, ...limits } = values;
const numbers = Object.entries(limits).map(([name, text]) => {
  if (!(Number(text) >= 0)) throw new Error(`--${name} takes a number`);
  return [name, Number(text)];
});

const series = new Series({
  ...Object.fromEntries(numbers),
  ...(replay && { ...JSON.parse(readFileSync(replay, "utf8")), episodes: 1 }),
  skipped: skip,
  folder,
  onEpisode(seed, failure, replayed) {
    if (replayed) console.log(String(replayed));
    console.log(
      failure?.split("\n")[0] ?? `Episode ${seed} passed; ${series.actions} actions so far`
    );
  },
});
// Told to stop, it still makes its last checks and its report.
process.once("SIGTERM", () => (series.deadline = 0));
await series.run();
console.log(`\n${series.summary()}`);
process.exitCode = series.failures.length > 0 ? 1 : 0;
