// Level 6 in Mancala, Kalah and Mangala, in the page's worker: its results, how many of its moves
// are optimal, and how long it takes. Then reviews, stops and memory. Times are wall times.
//
// The opponent replies at once and the worker is never asked to ponder, so level 6 gets no idle
// time. Every tenth game and every review begins with a fresh worker, which has no tables.
//
//   node bench/solver.js [PATH-OF-MANCALA] [GAMES-OF-EACH] [REVIEWS-OF-EACH]

import { loadavg } from "node:os";
import { mancala, openWorker } from "../support/worker.js";

const [games, reviews] = [Number(process.argv[3] ?? 100), Number(process.argv[4] ?? 5)];
const OPPONENTS = ["random", 3, 4, 5];
const REVIEW_MS = 10_000;

/** Runs in the page. Plays one game, and returns it with level 6's moves. */
async function play({ game, seat, opponent, seed }) {
  const [moves, thoughts] = [[], []];
  let state = seed;
  for (;;) {
    const sheet = { game, moves };
    const { analysis } = await globalThis.ask({ analyse: { game: sheet, limit: { depth: 1 } } });
    if (!analysis) return { game, seat, moves, thoughts };
    const legal = analysis.lines.map((line) => line.moves[0]).sort();
    const level = (legal[0] < "a" ? "south" : "north") === seat ? 6 : opponent;
    if (level === "random") {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      moves.push(legal[(state >>> 16) % legal.length]);
      continue;
    }
    const began = performance.now();
    const { move } = await globalThis.ask({ move: { game: sheet, level, seed } });
    if (level === 6) thoughts.push({ at: moves.length, ms: performance.now() - began, ...move });
    moves.push(move.moves[0]);
  }
}

/** Runs in the page. Values every move of each position, latest first, while the time lasts. */
async function review({ game, moves, ms }) {
  const began = performance.now();
  let exact = 0;
  for (let at = moves.length - 1; at >= 0; at--) {
    const left = Math.max(0, began + ms - performance.now());
    const limit = { ms: Math.floor(left / Math.min(at + 1, 3)) };
    const task = { analyse: { game: { game, moves: moves.slice(0, at) }, limit } };
    const { analysis } = await globalThis.ask(task);
    if (analysis.lines.every((line) => line.proved)) exact++;
  }
  return { exact, positions: moves.length, ms: performance.now() - began };
}

/** Runs in the page. Stops the solver as it takes its memory, builds its tables and searches. */
async function timeStops() {
  const [game, times] = [{ game: "kalah", options: { stones: 6 } }, []];
  for (const task of [{ ponder: { game } }, { analyse: { game, limit: {} } }]) {
    for (let stops = 0; stops < 40; stops++) {
      globalThis.ask(task);
      await new Promise((resolve) => setTimeout(resolve, 100));
      const began = performance.now();
      await globalThis.ask("stop");
      times.push(performance.now() - began);
    }
  }
  return times;
}

/** Solves the positions before and after each of level 6's moves, and notes what it gave away. */
function judge(played) {
  const sheets = new Map();
  for (const { game, moves, thoughts } of played) {
    for (const at of thoughts.flatMap(({ at }) => [at, at + 1]).reverse()) {
      const sheet = { game, moves: moves.slice(0, at) };
      if (at < moves.length) sheets.set(sheet.moves.join(""), sheet);
    }
  }
  const solved = mancala(["solve"], [...sheets.values()]);
  const values = new Map([...sheets.keys()].map((key, index) => [key, solved[index]]));
  const ends = mancala(
    ["replay"],
    played.map(({ game, moves }) => ({ game, moves }))
  );
  played.forEach((one, index) => {
    const [south, north] = ends[index].states.at(-1).stores;
    const forLevel6 = (at) => {
      const { value, move } = values.get(one.moves.slice(0, at).join("")) ?? {};
      const forSouth = move === undefined ? south - north : move < "a" ? value : -value;
      return one.seat === "south" ? forSouth : -forSouth;
    };
    one.result = ends[index].result;
    for (const thought of one.thoughts) {
      thought.loss = forLevel6(thought.at) - forLevel6(thought.at + 1);
      if (thought.proved && (thought.loss !== 0 || thought.score !== 100 * forLevel6(thought.at))) {
        throw new Error(`a false proof at move ${thought.at + 1} of ${one.game} ${one.moves}`);
      }
    }
  });
}

const count = (items, test) => `${items.filter(test).length} of ${items.length}`;

function spread(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms`;
}

const { page, restart, close } = await openWorker();
for (const game of ["mancala", "kalah", "mangala"]) {
  const played = [];
  for (let seed = 0; seed < games; seed++) {
    if (seed % 10 === 0) await restart();
    const [seat, opponent] = [seed % 2 ? "north" : "south", OPPONENTS[(seed >> 1) % 4]];
    played.push(await page.evaluate(play, { game, seat, opponent, seed }));
  }
  const reviewed = [];
  for (const { moves } of played.slice(0, reviews)) {
    await restart();
    reviewed.push(await page.evaluate(review, { game, moves, ms: REVIEW_MS }));
  }
  judge(played);
  const thoughts = played.flatMap((one) => one.thoughts);
  const won = (seat) =>
    count(
      played.filter((one) => one.seat === seat),
      (one) => one.result === seat
    );
  console.log(`${game}, at a load of ${loadavg()[1].toFixed(1)}:
  won ${won("south")} moving first, ${won("north")} moving second
  moves: ${count(thoughts, ({ loss }) => loss === 0)} optimal, ${count(thoughts, ({ proved }) => proved)} proved
  within 1 s: ${count(thoughts, ({ ms }) => ms <= 1000)}; ${spread(thoughts.map(({ ms }) => ms))}
  reviews, positions exact: ${reviewed.map((one) => `${one.exact}/${one.positions} in ${(one.ms / 1000).toFixed(1)} s`).join(", ")}`);
}
await restart();
console.log(`stops: ${spread(await page.evaluate(timeStops))}`);
await page.evaluate(() => globalThis.ask({ ponder: { game: { game: "mancala" } } }));
const bytes = await page
  .workers()
  .at(-1)
  .evaluate("wasm_bindgen.initSync().memory.buffer.byteLength");
console.log(
  `memory, with every table built and after a change of rules: ${Math.round(bytes / 1e6)} MB`
);
await close();
