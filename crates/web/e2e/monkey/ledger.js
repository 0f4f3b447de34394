// What one device owes its player: every game that has been on a board or in the database, until
// the player gives it up.

/** The id of a game from a record or a link, which comes back whenever that is opened again. */
const FROM_CONTENT = /^\d-/;

/** What matters here of a stored game. */
export function readGame(text, id = undefined) {
  const save = JSON.parse(text);
  const { game, options, deal, start, moves = [] } = save.sheet;
  return {
    id: id ?? save.id,
    created: save.created,
    name: game,
    rules: JSON.stringify([game, options, deal, start]),
    // The first release kept the moves after the one being looked at apart.
    moves: [...moves, ...(save.undone ?? []).toReversed()],
    result: save.details?.conclusion?.result ?? save.summary.result ?? null,
    opponent: save.opponent,
    side: save.side,
    turn: save.summary.turn,
    isOnline: save.opponent === "online",
    isJoined: save.details?.online?.revision > 0,
  };
}

export const describe = ({ id, name, moves, result }) =>
  `${name} ${id} [${moves.join(" ")}] ${result ?? "unfinished"}`;

/** The copies that are made when two tabs or two links part ways share one of these. */
export const isKin = (one, other) =>
  one.id.split("_fork")[0] === other.id.split("_fork")[0] || one.created === other.created;

function sharedMoves(one, other) {
  const first = one.moves.findIndex((move, index) => move !== other.moves[index]);
  return first < 0 ? one.moves.length : first;
}

/** Whether `later` has every move of `earlier`, and ends as that does if it is over. */
export function holds(later, earlier) {
  const endsAlike = later.result === earlier.result && later.moves.length === earlier.moves.length;
  return (
    isKin(later, earlier) &&
    later.rules === earlier.rules &&
    sharedMoves(earlier, later) === earlier.moves.length &&
    (!earlier.result || endsAlike)
  );
}

/** A new game is not kept, even if the computer has opened it. */
function hasBeenPlayed({ opponent, side, moves, isOnline, isJoined }) {
  if (isOnline) return isJoined;
  const computerOpens = /\d/.test(opponent) && side === "north";
  // The names of North's pits are in lower case.
  return moves.some((move) => !computerOpens || /^[a-z]/.test(move));
}

export class Ledger {
  /**
   * Each has a `game`, whose result may be final. One from a board has that `tab`, or null once
   * its page has gone. One from the database has the tab that was its `writer`.
   */
  #debts = [];
  /** The games in which a different move was played after Undo, as they were before. */
  #takenBack = [];
  /** By id: whether the database `hasDeleted` the game, and whether it `mayReturn`. */
  #deletions = new Map();
  /** The presses on Delete that have deleted nothing yet. */
  #permits = 0;

  /** Takes in a report of page/records.js or page/presses.js. */
  hear(report, tab) {
    const { kind, id, text } = report;
    if (kind === "board") this.#noteBoard(report, tab);
    else if (kind === "stored") this.#noteStored(readGame(text, id), tab);
    else if (kind === "mayDelete") this.#permits++;
    else if (kind === "mayUndelete") this.allowReturn(() => true);
    else if (kind === "deleting") this.#noteDeleting(id, tab);
    else if (kind === "deleted" && this.#deletions.has(id)) {
      this.#deletions.get(id).hasDeleted = true;
    }
  }

  #noteBoard({ before, text, hasJournal }, tab) {
    const game = readGame(text);
    if (hasBeenPlayed(game)) this.#debts.push({ game, tab, hasJournal });
    const old = before && readGame(before);
    if (old?.id !== game.id || old.result) return;
    const shared = sharedMoves(old, game);
    if (shared < old.moves.length && game.moves.length === shared + 1) this.#takenBack.push(old);
  }

  #noteStored(game, writer) {
    // One tab's reports come in order, so even a change that is soon undone can be seen.
    const isChanged = (debt) =>
      debt.writer === writer && debt.isFinal && debt.game.id === game.id && !holds(game, debt.game);
    const earlier = this.#debts.find(isChanged);
    if (earlier) earlier.changedTo = game;
    this.#debts.push({ game, writer, isFinal: game.result && !game.isOnline });
  }

  /** An online result is final only once both devices show it, since the players' acts can cross. */
  noteAgreed(game) {
    this.#debts.push({ game, isFinal: true });
  }

  #noteDeleting(id, tab) {
    const isUnderWay = this.#deletions.get(id)?.hasDeleted === false;
    if (this.#permits === 0 || isUnderWay) return;
    this.#permits--;
    // Other tabs learn of a deletion through localStorage.
    const mayReturn = tab.conditions.shelf !== "working" || FROM_CONTENT.test(id);
    this.#deletions.set(id, { hasDeleted: false, mayReturn });
  }

  /** Notes that the player has done something that may bring back the games with these ids. */
  allowReturn(isAllowed) {
    for (const [id, deletion] of this.#deletions) deletion.mayReturn ||= isAllowed(id);
  }

  hasDeletedAny(isMeant) {
    return [...this.#deletions.keys()].some(isMeant);
  }

  /** Notes that a tab's page has gone. What it could write nowhere has gone with it. */
  noteUnload(tab) {
    this.#debts = this.#debts.filter((debt) => debt.tab !== tab || debt.hasJournal);
    for (const debt of this.#debts) if (debt.tab === tab) debt.tab = null;
  }

  #isGivenUp(game) {
    const isDeleted = (debt) => this.#deletions.has(debt.game.id) && isKin(debt.game, game);
    return this.#takenBack.some((old) => holds(old, game)) || this.#debts.some(isDeleted);
  }

  /**
   * What is wrong with the `stored` games, as a `check` and its `detail`, if anything is. A game
   * whose tab has gone may lie in the `journal`, for the next tab to take up.
   */
  audit(stored, journal) {
    const copyOf = (game) => stored.find(({ id }) => id === game.id);
    const hasChanged = ({ game, isFinal, changedTo }) =>
      changedTo || (isFinal && copyOf(game) && !holds(copyOf(game), game));
    const isLost = ({ game, tab }) => {
      // Online, moves can be taken back while the game is on no board.
      const isHeld = (copy) => (game.isOnline ? copy.id === game.id : holds(copy, game));
      return !stored.some(isHeld) && !(tab === null && journal.some(isHeld));
    };
    for (const [check, isBroken] of [
      ["changed result", hasChanged],
      ["lost game", isLost],
    ]) {
      const debt = this.#debts.find((each) => isBroken(each) && !this.#isGivenUp(each.game));
      if (!debt) continue;
      const now = debt.changedTo ?? copyOf(debt.game);
      return { check, detail: `${describe(debt.game)} became ${now ? describe(now) : "nothing"}` };
    }
    const returned = stored.find(({ id }) => {
      const deletion = this.#deletions.get(id);
      return deletion?.hasDeleted && !deletion.mayReturn;
    });
    return returned && { check: "deleted game is back", detail: describe(returned) };
  }
}
