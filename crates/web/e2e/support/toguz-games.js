// A seeded collection of Toguz games as PlayOK writes them. The page's reader checks every move.

const PITS = 9;
const PLAYERS = 500;

/**
 * Plays a pit on a board of 18, and returns the move's notation.
 * @param {{ pits: number[], stores: number[], tuzdyks: number[] }} board
 * @param {number} side
 * @param {number} from
 */
function sow({ pits, stores, tuzdyks }, side, from) {
  let hand = pits[from];
  let at = hand === 1 ? from : from - 1;
  for (pits[from] = 0; hand > 0; hand -= 1) {
    at = (at + 1) % (2 * PITS);
    if (tuzdyks.includes(at)) stores[tuzdyks.indexOf(at)] += 1;
    else pits[at] += 1;
  }
  const move = `${(from % PITS) + 1}${(at % PITS) + 1}`;
  if (Math.floor(at / PITS) === side || pits[at] === 0) return move;
  const isFree = at % PITS !== PITS - 1 && at % PITS !== tuzdyks[1 - side] % PITS;
  const isTuzdyk = pits[at] === 3 && tuzdyks[side] < 0 && isFree;
  if (!isTuzdyk && pits[at] % 2 === 1) return move;
  stores[side] += pits[at];
  pits[at] = 0;
  if (isTuzdyk) tuzdyks[side] = at;
  return isTuzdyk ? `${move}X` : `${move}(${stores[side]})`;
}

/**
 * `count` games of up to 140 random moves, each given up before it ends on the board. Early on the
 * last pits are favoured, so that the games share openings as real ones do.
 * @param {number} count
 */
export function toguzGames(count) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const below = (/** @type {number} */ limit) => Math.floor(random() * limit);
  let total = 0;
  const games = Array.from({ length: count }, () => {
    const board = { pits: Array(2 * PITS).fill(9), stores: [0, 0], tuzdyks: [-1, -1] };
    const playable = (/** @type {number} */ side) =>
      [...Array(PITS).keys()].map((pit) => pit + side * PITS).filter((pit) => board.pits[pit] > 0);
    const moves = [];
    for (const length = 80 + below(60); moves.length < length;) {
      const side = moves.length % 2;
      const pits = playable(side);
      const choice = moves.length < 10 ? random() ** 0.25 : random();
      const move = sow(board, side, pits[Math.floor(choice * pits.length)]);
      if (Math.max(...board.stores) > 80 || playable(1 - side).length === 0) break;
      moves.push(side === 0 ? `${moves.length / 2 + 1}. ${move}` : move);
    }
    total += moves.length;
    const result = ["1-0", "1-0", "0-1", "0-1", "1/2-1/2"][below(5)];
    const [white, black] = [below(PLAYERS), below(PLAYERS)].map(
      (number) => `Player ${number + 100}`
    );
    const tags = `[Event "Open"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]`;
    return `${tags}\n\n${moves.join(" ")} ${result}\n\n`;
  });
  return { text: games.join(""), moves: total };
}
