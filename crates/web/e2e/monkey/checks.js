// What must hold whatever the monkey does. Panics and stray presses are reported by the page's
// watchers. A check that waits for something is patient, so that a busy machine fails none.

import { setTimeout as pause } from "node:timers/promises";
import { isLabelled } from "./labels.js";
import { describe, holds, readGame } from "./ledger.js";

/** A check that has failed. */
class Fault extends Error {
  constructor({ check, detail }) {
    super(`${check}: ${detail}`);
    this.check = check;
  }
}

/** How long a look waits for the page to come to rest. */
export const SETTLING_MS = 3000;

/** So many taps in a row on playable pits must not all go unanswered. */
const MOST_UNANSWERED = 6;

const gameOf = (view) => readGame(view.save);
const isSameLine = (one, other) => holds(one, other) && holds(other, one);

/** A turn of several moves is sent to the friend only once it is over. */
const isWithinTurn = (own, friends) =>
  !own.result &&
  own.moves.length > friends.moves.length &&
  holds(own, friends) &&
  [own.turn, friends.turn].every((turn) => turn === own.side);

/** The key to a seat goes when any game of its room is deleted, or if it could not be stored. */
async function hasSeat({ ledger, front }, room) {
  if (ledger.hasDeletedAny((id) => id.startsWith(room))) return false;
  const { shelf } = await front.call("readStorage");
  return shelf.some(([key]) => key === `mancala.online.${room}`);
}

export class Checks {
  #unanswered = 0;
  /** The positions of online games on which both devices have been seen to agree. */
  agreed = new Set();

  constructor(world, patience, skipped) {
    Object.assign(this, { world, patience, skipped });
  }

  #fail(fault) {
    if (!this.skipped.includes(fault.check)) throw new Fault(fault);
  }

  /** Asks `findFault` until it finds none, and fails if patience runs out first. */
  async #eventually(findFault) {
    // Only the pauses count, so that a machine which stalls uses up no patience.
    for (let waited = 0, ms = 10; ; waited += ms, ms = Math.min(2 * ms, 500)) {
      this.noReportedFault();
      const fault = await findFault(waited);
      if (!fault || this.skipped.includes(fault.check)) return;
      if (waited >= this.patience) throw new Fault(fault);
      await pause(ms);
    }
  }

  noReportedFault() {
    for (const fault of this.world.faults.splice(0)) this.#fail(fault);
  }

  /** The board comes to rest, or at least goes on speaking: one turn of relays can last minutes. */
  async boardMovesOn() {
    const { tab, device, view } = this.world;
    if (!view.isBusy) return;
    // A timed game that another tab has moved in waits until this one is used again.
    if (device.hasHadTwoTabs) await tab.press("Escape");
    await this.#eventually(async () => {
      const { isBusy, linesHeard } = await tab.look();
      const isStuck = isBusy && linesHeard === view.linesHeard;
      return isStuck && { check: "stuck board", detail: "it stays busy, and says nothing" };
    });
  }

  /** A game that is played on this device alone has a pit to play, or a button that leads on. */
  async boardOffersAWayOn() {
    const { tab } = this.world;
    const leadsOn = (control) =>
      control.isEnabled && (["pit", "offer"].includes(control.kind) || isLabelled(control, "redo"));
    await this.#eventually(async (waited) => {
      const view = waited ? await tab.look() : tab.view;
      if (view.hasPanel || view.hasActivity || view.isBusy || view.controls.some(leadsOn)) return;
      const { opponent, result } = gameOf(view);
      if (result || ["friend", "online"].includes(opponent)) return;
      return { check: "stuck board", detail: "it has nothing to press" };
    });
  }

  /** Call it after a tap on a playable pit, with the view from `before`. */
  pitAnswers(before) {
    const { pits, linesHeard } = this.world.view;
    const isAnswered = pits !== before.pits || linesHeard !== before.linesHeard;
    this.#unanswered = isAnswered ? 0 : this.#unanswered + 1;
    if (this.#unanswered >= MOST_UNANSWERED) {
      this.#fail({ check: "stuck board", detail: "its pits do not answer" });
    }
  }

  /** The device has all that its ledger says. With `isFinal`, nothing may wait in the journal. */
  async gamesAreKept(device, isFinal = false) {
    if (!device.front || device.storage.database !== "working") return;
    await this.#eventually(async (waited) => {
      if (waited > 50) await device.inEachTab((tab) => tab.call("endLongWaits"));
      const { games, shelf } = await device.front.call("readStorage");
      const under = (prefix) => shelf.filter(([key]) => key.startsWith(`mancala.${prefix}.`));
      const [damaged] = under("damaged");
      if (damaged) this.#fail({ check: "damaged data", detail: damaged.join(": ") });
      const stored = games.map(([id, text]) => readGame(text, id));
      const journal = isFinal ? [] : under("unsaved").map(([, text]) => readGame(text));
      return device.ledger.audit(stored, journal);
    });
  }

  /** Call it after a reload, with the view from `before`. */
  async reloadReturns(before) {
    const { tab, device } = this.world;
    const was = gameOf(before);
    // Another tab may have deleted the game, or a link may have been about to replace it.
    const isDeleted = device.ledger.hasDeletedAny((id) => id === was.id);
    if (isDeleted || before.isWorking || before.hasInvitation) return;
    await this.#eventually(async (waited) => {
      const view = waited ? await tab.look() : tab.view;
      const game = gameOf(view);
      const differs = (what, from, to) => ({
        check: "reload",
        detail: `${what} was ${JSON.stringify(from)}, and is ${JSON.stringify(to)}`,
      });
      if (was.isOnline ? game.id !== was.id : !holds(game, was)) {
        return differs("the game", describe(was), describe(game));
      }
      // The computer, a friend, a clock or another tab may have moved the game on.
      const isStill = !before.isBusy && isSameLine(game, was) && !was.isOnline;
      const isOnBoard = isStill && !before.hasActivity;
      const parts = {
        hasActivity: true,
        hasPanel: isStill || before.hasActivity,
        place: isStill || before.hasActivity,
        hasCard: isOnBoard && !before.hasPanel && before.hasCard,
        isFlipped: isOnBoard,
        pits: isOnBoard && before.isSettingUp,
      };
      const changed = Object.keys(parts).find((part) => parts[part] && view[part] !== before[part]);
      return changed && differs(changed, before[changed], view[changed]);
    });
  }

  /** Call it after Back, with the view from `before`, and what `Tab.travel` has returned. */
  async backCloses(before, { hasStayed, hadClosed }) {
    if (before.isWorking || hadClosed || (!before.hasPanel && !before.hasActivity)) return;
    const front = before.panel ?? before.heading;
    if (!hasStayed)
      return this.#fail({ check: "back", detail: `it left the page from “${front}”` });
    await this.#eventually(async () => {
      const view = await this.world.tab.look();
      const isAsBefore = ["panel", "hasActivity", "heading", "place"].every(
        (part) => view[part] === before[part]
      );
      return isAsBefore && { check: "back", detail: `it did not close “${front}”` };
    });
  }

  /** Call it after a good link, with the notice that a bad one had raised. */
  async noticeIsGone(notice) {
    await this.#eventually(async () => {
      const { alert } = await this.world.tab.look();
      return alert === notice && { check: "stale notice", detail: notice };
    });
  }

  /** Two devices that show one online game, and can reach the relay, come to show the same. */
  async devicesAgree() {
    const { devices, relay } = this.world;
    const isFit = (device) => device.front && device.isStorageWorking && !device.isOffline;
    if (!relay.isRunning || !devices.every(isFit)) return;
    await this.#eventually(async () => {
      const views = await Promise.all(devices.map((device) => device.front.look()));
      const [one, other] = views.map(gameOf);
      if (one.id !== other.id || !one.isJoined || !other.isJoined) return;
      const room = one.id.replace(/-\d+$/, "");
      for (const device of devices) if (!(await hasSeat(device, room))) return;
      if (isWithinTurn(one, other) || isWithinTurn(other, one)) return;
      if (!isSameLine(one, other)) {
        return { check: "disagreement", detail: `${describe(one)} against ${describe(other)}` };
      }
      if (one.result) for (const { ledger } of devices) ledger.noteAgreed(one);
      this.agreed.add(`${one.id} ${one.moves.length}`);
    });
  }
}
