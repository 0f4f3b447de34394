// What an episode did and reached.

import { readGame } from "./ledger.js";

/** Counts under names. */
export class Tally extends Map {
  add(name, count = 1) {
    this.set(name, (this.get(name) ?? 0) + count);
  }

  addAll(other) {
    for (const [name, count] of other) this.add(name, count);
  }

  toString() {
    const commonestFirst = [...this].sort((one, other) => other[1] - one[1]);
    return commonestFirst.map(([name, count]) => `${name} ${count}`).join(", ");
  }
}

export class Journal {
  /** One for each action. */
  lines = [];
  /** What a replay needs of each action that the monkey chose. */
  steps = [];
  /** The actions, by their kind, by where they were made, and by the game on the board. */
  kinds = new Tally();
  places = new Tally();
  games = new Tally();
  /** How many different ones of each were seen. */
  reached = new Tally();
  #seen = new Set();

  /** Call it before the action is made in a tab. */
  noteAction(tab, { kind, control, ...rest }) {
    const view = tab?.view;
    const place = view?.isLesson && !view.hasPanel ? "lesson" : (view?.place ?? "board");
    const target = control ? ` ${control.kind} “${control.label}”` : "";
    const details = Object.keys(rest).length > 0 ? ` ${JSON.stringify(rest).slice(0, 400)}` : "";
    const number = this.lines.length + 1;
    this.lines.push(`${number} ${tab?.name ?? "-"} ${place}: ${kind}${target}${details}`);
    this.kinds.add(kind);
    this.places.add(place);
  }

  noteView({ save }) {
    const game = readGame(save);
    this.games.add(game.name);
    if (game.moves.length > 0) this.noteReached("games with moves", game.id);
    if (game.result) this.noteReached("finished games", game.id);
    if (game.id.includes("_fork")) this.noteReached("forked games", game.id);
    if (game.isJoined && game.result) this.noteReached("finished online games", game.id);
  }

  noteReached(name, id) {
    if (!this.#seen.has(`${name} ${id}`)) this.reached.add(name);
    this.#seen.add(`${name} ${id}`);
  }
}
