// One episode: a new profile, and some hundreds of actions that follow from a seed.

import { setTimeout as pause } from "node:timers/promises";
import { ACTIONS } from "./actions.js";
import { Chance } from "./chance.js";
import { Checks, SETTLING_MS } from "./checks.js";
import { WAIT, errands, playNewGame } from "./errands.js";
import { Hand, isPlayable } from "./gestures.js";
import { Journal } from "./journal.js";
import { readGame } from "./ledger.js";
import { SIZES } from "./material.js";
import { WORKING_STORAGE, anyMishap } from "./mishaps.js";
import { Replay, stepOf } from "./replay.js";
import { World } from "./world.js";

const LENGTH = 500;
const LENGTH_WITH_MOTION = 100;
/** The stored games are read after every so many actions. */
const AUDIT_EVERY = 20;
/** The opponents who think for long enough to slow a run down. */
const STRONG = /^([4-6]|rung([89]|1\d))$/;

export class Episode {
  journal = new Journal();
  /** If it repeats an earlier episode. */
  replay = null;

  /** The checks wait for `patience` milliseconds. Those named in `skipped` are not made. */
  constructor(stage, seed, { patience, skipped = [] }) {
    const chance = new Chance(seed);
    const hasMotion = chance.happens(0.1);
    this.chance = chance;
    this.hasFriend = !hasMotion && chance.happens(0.35);
    this.length = hasMotion ? LENGTH_WITH_MOTION : LENGTH;
    // How often it acts without waiting for the page.
    this.haste = hasMotion ? 0.8 : chance.pick([0, 0, 0.3]);
    // One episode in five has four times as many mishaps.
    this.calm = chance.happens(0.2) ? 250 : 1000;
    this.world = new World(stage, { seed, hasMotion, size: chance.pick(SIZES) });
    this.checks = new Checks(this.world, patience, skipped);
    this.hand = new Hand(this.world, chance);
  }

  /** Makes one action, looks at the page, and checks what it sees. */
  async act(action, isHasty = false) {
    const { world, checks, journal } = this;
    const before = world.tab?.view;
    journal.noteAction(world.tab, action);
    // Notes on a game that is still open for study are worth keeping, and the game with them.
    world.device.ledger.allowReturn((id) => id === before?.studiedId);
    await ACTIONS[action.kind](world, action, checks);
    const view = await world.look(isHasty ? 0 : SETTLING_MS);
    checks.noReportedFault();
    journal.noteView(view);

    const { kind, control } = action;
    if (kind === "tap" && isPlayable(control) && control.isInReach && !before.isBusy) {
      checks.pitAnswers(before);
    }
    if (!isHasty) await checks.boardMovesOn();
    await checks.boardOffersAWayOn();
    if (action.mustAgree) await checks.devicesAgree();
    if (journal.lines.length % AUDIT_EVERY === 0) await checks.gamesAreKept(world.device);
  }

  /** The actions of one errand after another, without end. */
  *#plan() {
    const { hand, chance } = this;
    yield { kind: "open tab", fragment: "" };
    for (;;) {
      const isStrong = STRONG.test(readGame(hand.view.save).opponent);
      const errand = chance.weigh(errands(this.hasFriend));
      for (const action of (isStrong ? playNewGame : errand)(hand)) {
        yield action;
        const mishap = action !== WAIT && anyMishap(hand, this.calm);
        if (mishap) yield mishap;
      }
    }
  }

  /** Plays until it is over, or `mustStop` says so. Throws the first fault. */
  async play(mustStop) {
    const { world, journal } = this;
    for (const action of this.#plan()) {
      if (journal.lines.length >= this.length || mustStop()) break;
      if (action === WAIT) {
        await pause(20);
        await world.look(SETTLING_MS);
        continue;
      }
      const isHasty = this.chance.happens(this.haste);
      journal.steps.push(stepOf(world, action, isHasty));
      await this.act(action, isHasty);
    }
    await this.#settleUp();
  }

  /** Makes the steps of an earlier episode with this seed, and the same checks. */
  async repeat(steps) {
    this.replay = new Replay(this.world, steps);
    for await (const { action, isHasty } of this.replay) await this.act(action, isHasty);
    await this.#settleUp();
  }

  /** Ends every failure. All that was played must then reach the database. */
  async #settleUp() {
    const { world, checks, journal } = this;
    for (const position of checks.agreed) {
      journal.noteReached("online positions agreed on", position);
      journal.noteReached("joined online games", position.split(" ")[0]);
    }
    for (const device of world.devices.filter((each) => each.front)) {
      world.device = device;
      if (!device.isStorageWorking) await this.act(WORKING_STORAGE);
      await checks.gamesAreKept(device);
      // What a closed tab has left in the journal waits for the next load.
      const { shelf } = await world.tab.call("readStorage");
      if (shelf.some(([key]) => key.startsWith("mancala.unsaved."))) {
        await this.act({ kind: "reload" });
      }
      await checks.gamesAreKept(device, true);
    }
  }

  async close() {
    const { world } = this;
    if (!world.relay.isRunning) await ACTIONS.relay(world, { isRunning: true });
    await world.close();
  }
}
