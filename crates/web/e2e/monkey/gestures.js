// Choosing one action on what is in sight.

import { isLabelled } from "./labels.js";
import { KEYS } from "./material.js";

/** These set the engine searching, or make every later action dearer, so they are pressed seldom. */
const COSTLY = [
  ..."hint review analyse library-review one-file offer-draw offer-count language unmute".split(
    " "
  ),
  ..."traditional maple walnut ebony".split(" ").map((name) => `finish-${name}`),
  ..."slow normal fast".split(" ").map((name) => `pace-${name}`),
];

export const isPlayable = (control) => control.kind === "pit" && control.isEnabled;

/** The monkey's chance, its world, and its memory of what it has pressed. */
export class Hand {
  #presses = new Map();

  constructor(world, chance) {
    this.world = world;
    this.chance = chance;
  }

  get view() {
    return this.world.view;
  }

  /** The controls in sight that can be pressed, and that pass a test. */
  find(test) {
    return this.view.controls.filter((control) => control.isEnabled && test(control));
  }

  /** One of the controls that bear these messages, if there is one. */
  named(...ids) {
    return this.find((control) => isLabelled(control, ...ids))[0];
  }

  anywhere() {
    const { width, height } = this.world.size;
    return { x: this.chance.between(0, width - 1), y: this.chance.between(0, height - 1) };
  }

  /** Presses a control, now and then clumsily. */
  press(control) {
    const { chance } = this;
    this.#presses.set(control.label, (this.#presses.get(control.label) ?? 0) + 1);
    const { x, y } = chance.pick(this.view.controls.filter((it) => it.isInReach)) ?? control;
    return chance.weigh([
      [86, { kind: "tap", control }],
      [2, { kind: "click", control }],
      [2, { kind: "slow tap", control }],
      [
        control.kind === "pit" ? 3 : 9,
        { kind: "double tap", control, gap: chance.between(0, 120) },
      ],
      [0.7, { kind: "hold", control }],
      [1, { kind: "slide", control, to: { x, y } }],
      [control.kind === "pit" ? 2 : 0.2, { kind: "two fingers", control, to: { x, y } }],
    ]);
  }

  /** Any control, but rather one that has seldom been pressed. */
  anyControl(controls = this.view.controls) {
    const weight = (control) => {
      const novelty = 1 / (1 + (this.#presses.get(control.label) ?? 0));
      if (isLabelled(control, ...COSTLY)) return novelty / 30;
      if (!control.isEnabled) return 0.02;
      return { pit: 0.15, move: 0.15, offer: 2 * novelty }[control.kind] ?? novelty;
    };
    return this.chance.weigh(controls.map((control) => [weight(control), control]));
  }

  anyKey() {
    return { kind: "key", key: this.chance.pick(KEYS) };
  }

  /** Closes the panel or the activity in front, in one of the ways that a person would. */
  close() {
    const button = this.view.hasPanel
      ? (this.named("discard-leave") ?? this.named("close"))
      : this.named("leave", "back");
    return this.chance.weigh([
      [button ? 4 : 0, button && this.press(button)],
      [2, { kind: "back" }],
      [this.view.hasPanel ? 2 : 0, { kind: "key", key: "Escape" }],
    ]);
  }
}
