// Repeats `mancala bench` in the page's worker, and holds the worker against the command line:
// the same nodes for each search, and the same game for each seed. Times are CPU times.
//
//   node bench/engine.js [PATH-OF-MANCALA]

import { mancala, openWorker } from "../support/worker.js";

const MOVES_COMPARED = 30;
/** What is stopped, and how often. Pondering Oware builds the endgame tables. */
const STOPS = [
  { name: "a search", task: { analyse: { game: { game: "toguz" }, limit: {} } }, count: 20 },
  {
    name: "building the endgame tables",
    task: { ponder: { game: { game: "oware" } } },
    count: 300,
  },
];
/** Each search is timed so often, natively and as wasm by turns, and the quickest counts. */
const RUNS = 3;

// Without the quick first compiler, the optimising one is done before the clock starts.
const { browser, page, restart, close } = await openWorker(["--js-flags=--no-liftoff"]);
const session = await browser.newBrowserCDPSession();
const ask = (task) => page.evaluate((task) => globalThis.ask(task), task);

async function cpuMs() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return renderers.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

/** Searches as `mancala bench` does. The warm-up lets the browser compile the code fully. */
async function timeSearch(warmUp, task) {
  await restart();
  await ask(warmUp);
  const before = await cpuMs();
  const { analysis } = await ask(task);
  return { nodes: analysis.nodes, ms: (await cpuMs()) - before };
}

async function compareGames(game) {
  for (let level = 1; level <= 5; level++) {
    const [moves, sheets] = [[], []];
    while (moves.length < MOVES_COMPARED) {
      const sheet = { game, moves: [...moves] };
      const answer = await ask({ move: { game: sheet, level, seed: 7 } });
      if (!answer.move) break;
      sheets.push(sheet);
      moves.push(answer.move.moves[0]);
    }
    const native = mancala(["best", "--level", `${level}`, "--seed", "7"], sheets);
    if (native.map(({ move }) => move).join() !== moves.join()) {
      complain(`${game}: level ${level} plays another game natively`);
    }
  }
}

/** Runs in the page. The wall time from each stop to its answer, in order of size. */
async function timeStops({ task, count }) {
  const times = [];
  while (times.length < count) {
    globalThis.ask(task);
    await new Promise((resolve) => setTimeout(resolve, 50));
    const began = performance.now();
    await globalThis.ask("stop");
    times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b);
}

const rows = {};
for (const { game, nodes, warm_up, task } of mancala(["bench", "--json"])) {
  let [nativeMs, wasmMs] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    nativeMs = Math.min(nativeMs, mancala(["bench", "--json", game])[0].ms);
    const wasm = await timeSearch(warm_up, task);
    wasmMs = Math.min(wasmMs, wasm.ms);
    if (wasm.nodes !== nodes) complain(`${game}: ${wasm.nodes} nodes as wasm, ${nodes} natively`);
  }
  await compareGames(game);
  const millions = (time) => Number((nodes / time / 1000).toFixed(1));
  const share = `${Math.round((100 * nativeMs) / wasmMs)}%`;
  rows[game] = { nodes, "native M/s": millions(nativeMs), "wasm M/s": millions(wasmMs), share };
}
console.table(rows);
await close();

// Stops are timed with both compilers, as a player has them. The optimising one alone stalls at first.
const usual = await openWorker();
for (const { name, task, count } of STOPS) {
  await usual.restart();
  const times = (await usual.page.evaluate(timeStops, { task, count })).map(Math.round);
  console.log(`A stop of ${name} takes ${times[count / 2]} ms (median), at worst ${times.at(-1)}.`);
}
await usual.close();
