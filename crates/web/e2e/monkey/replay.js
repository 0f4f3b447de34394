// Makes an episode's actions again. The seed alone would not do: the monkey chooses by what it
// sees, so one look that comes a moment later changes every choice after it.

import { setTimeout as pause } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { SETTLING_MS } from "./checks.js";

/** How long a replay waits for the page to be as it was. */
const CATCH_UP_MS = 3000;
/** For how many steps it does not wait again, once it has waited in vain. */
const ASTRAY_STEPS = 5;

/** What the monkey has before it, as far as that is the same in every run of an episode. */
function scene({ tab, links, device }) {
  const { place = null, pits = null, hasCard = false } = tab?.view ?? {};
  return { place, pits, hasCard, links: links.length, files: device.files.length };
}

/**
 * All that it takes to make this action again. The page's links and files hold times and keys, so
 * they are also named by their places in the world's lists.
 */
export function stepOf(world, action, isHasty) {
  const link = action.isNew ? -1 : world.links.indexOf(action.fragment);
  const file = world.device.files.indexOf(action.text);
  return { action, isHasty, link, file, scene: scene(world) };
}

/** The control of a view that was `recorded` in an earlier run. A label may hold a time of day. */
function findControl({ controls }, recorded) {
  const alike = controls.filter(({ kind }) => kind === recorded.kind);
  const namesakes = alike.filter(({ label }) => label === recorded.label);
  const isInPlace = ({ index }) => index === recorded.index;
  return namesakes.find(isInPlace) ?? namesakes[0] ?? alike.find(isInPlace);
}

export class Replay {
  /** The numbers of the actions before which the page was not as it had been. */
  differences = [];

  constructor(world, steps) {
    Object.assign(this, { world, steps });
  }

  /** Yields each action and whether it `isHasty`, once the page is ready for it. */
  async *[Symbol.asyncIterator]() {
    for (const [index, step] of this.steps.entries()) {
      if (!(await this.#catchUp(index))) this.differences.push(index + 1);
      yield { action: this.#actionOf(step), isHasty: step.isHasty };
    }
  }

  /** Waits until the page is as it was before this step. Returns whether it is. */
  async #catchUp(index) {
    const { world, steps, differences } = this;
    const { action, scene: recorded } = steps[index];
    // A hasty look may have caught the page in passing.
    const isAsRecorded = () =>
      steps[index - 1]?.isHasty || isDeepStrictEqual(scene(world), recorded);
    const hasControl = () => !action.control || findControl(world.view, action.control);
    // A page that has lately taken another course is not waited for.
    const isAstray = differences.at(-1) > index - ASTRAY_STEPS;
    const deadline = Date.now() + (isAstray ? 0 : CATCH_UP_MS);
    while (!isAsRecorded() || !hasControl()) {
      if (Date.now() >= deadline) return false;
      await pause(20);
      await world.look(SETTLING_MS);
    }
    return true;
  }

  /** The step's action, with this run's own control, link and file. */
  #actionOf({ action, link, file }) {
    const { world } = this;
    const own = { ...action };
    if (link >= 0) own.fragment = world.links[link] ?? action.fragment;
    if (file >= 0) own.text = world.device.files[file] ?? action.text;
    if (!action.control) return own;
    const control = findControl(world.view, action.control);
    return control ? { ...own, control } : { kind: "skip" };
  }

  toString() {
    const { differences, steps } = this;
    if (differences.length === 0) return "The page was as it had been before every action";
    const counts = `${differences.length} of ${steps.length} actions`;
    return `The page was not as it had been before ${counts}, first before number ${differences[0]}`;
  }
}
