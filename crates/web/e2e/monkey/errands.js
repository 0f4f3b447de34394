// What the monkey sets out to do. An errand is a generator of actions, which looks at the page
// anew after each. It may be interrupted at any point, so it takes nothing for granted.

import { isPlayable } from "./gestures.js";
import { isLabelled } from "./labels.js";
import { readGame } from "./ledger.js";
import { TEXTS, anyRecord, badLink, gameLink, remoteLink } from "./material.js";

/** Yielded in place of an action, to wait a moment for another device or for a download. */
export const WAIT = { kind: "wait" };

const gameOf = (hand) => readGame(hand.view.save);

function* closeAll(hand) {
  for (let tries = 0; tries < 5 && (hand.view.hasPanel || hand.view.hasActivity); tries++) {
    yield hand.close();
  }
}

/**
 * Makes for the last control of a route, by pressing the furthest one that is in sight. Controls
 * of the route may therefore move or go. Returns whether it was pressed.
 */
function* seek(hand, ...route) {
  for (let tries = 0; tries < route.length + 3; tries++) {
    const id = route.findLast((each) => hand.named(each));
    if (id) yield hand.press(hand.named(id));
    else if (hand.view.hasPanel) yield hand.close();
    else return false;
    if (id === route.at(-1)) return true;
  }
  return false;
}

/** Presses, types and keys at random. */
function* wander(hand, steps, goesOn = () => true) {
  const { chance } = hand;
  for (let step = 0; step < steps && goesOn(); step++) {
    const control = hand.anyControl();
    if (!control || chance.happens(0.15)) {
      yield hand.anyKey();
    } else if (chance.happens(0.04)) {
      yield { kind: "tap anywhere", point: hand.anywhere() };
    } else if (control.kind === "file") {
      yield { kind: "file", text: anyRecord(chance) };
    } else {
      yield hand.press(control);
      if (control.kind !== "field") continue;
      yield { kind: "type", text: chance.pick(TEXTS) };
      if (chance.happens(0.4)) yield { kind: "key", key: "Enter" };
    }
    // The engine searches for as long as one of these is open.
    if (["study", "review"].includes(hand.view.place) && chance.happens(0.25)) yield hand.close();
  }
}

const wanderInPanel = (hand, steps) => wander(hand, steps, () => hand.view.hasPanel);

/** Plays on the board, with a look back now and then. Ends early if there is nothing to play. */
function* play(hand, steps) {
  const { chance } = hand;
  for (let step = 0; step < steps; step++) {
    const pit = chance.pick(hand.find(isPlayable));
    const offer = hand.anyControl(hand.find((control) => control.kind === "offer"));
    const lookBack = chance.pick(
      hand.find((control) => control.kind === "move" || isLabelled(control, "undo", "redo"))
    );
    const next = chance.weigh([
      [pit ? 30 : 0, pit],
      [offer ? (hand.view.hasCard ? 60 : 5) : 0, offer],
      [lookBack && (pit || offer) ? 2 : 0, lookBack],
    ]);
    if (hand.view.hasPanel) yield hand.close();
    else if (["study", "review"].includes(hand.view.place) && chance.happens(0.3)) return;
    else if (next) yield hand.press(next);
    else if (hand.view.isBusy) yield { kind: "tap anywhere", point: hand.anywhere() };
    else return;
  }
}

function* playOn(hand) {
  yield* closeAll(hand);
  yield* play(hand, hand.chance.between(4, 20));
}

export function* playNewGame(hand) {
  yield { kind: "link", fragment: gameLink(hand.chance), isNew: true };
  yield* play(hand, hand.chance.happens(0.1) ? 80 : hand.chance.between(4, 20));
}

function* chooseNewGame(hand) {
  if (yield* seek(hand, "menu", "new-game")) yield* wanderInPanel(hand, hand.chance.between(0, 10));
  if (yield* seek(hand, "new-game-start")) yield* play(hand, 10);
}

function* roam(hand) {
  if (hand.chance.happens(0.6)) yield* seek(hand, "menu");
  yield* wander(hand, hand.chance.between(5, 30));
}

function* resign(hand) {
  if (!(yield* seek(hand, "menu", "resign"))) return;
  const answer = hand.find((control) => control.kind === "offer").at(-1);
  if (answer) yield hand.press(answer);
  yield* play(hand, 2);
}

/** Goes back in the game on the board, finished or not, and plays something else. */
function* thinkAgain(hand) {
  yield* closeAll(hand);
  for (let left = hand.chance.between(1, 3); left > 0; left--) yield { kind: "key", key: "u" };
  yield* play(hand, 3);
}

function* study(hand) {
  yield* closeAll(hand);
  const key = hand.chance.pick(["v", "a", null]);
  if (key) yield { kind: "key", key };
  else yield* seek(hand, "menu", "editor");
  yield* wander(hand, hand.chance.between(3, 15), () => hand.view.hasActivity);
  yield* closeAll(hand);
}

function* learn(hand) {
  yield* closeAll(hand);
  if (!(yield* seek(hand, "menu", "learn"))) return;
  yield* wanderInPanel(hand, 5);
  if (hand.view.hasActivity) yield* play(hand, hand.chance.between(4, 20));
}

function* browseGames(hand) {
  if (!(yield* seek(hand, "menu", "library"))) return;
  const fold = hand.chance.pick(hand.find((control) => control.kind === "fold"));
  if (fold && hand.chance.happens(0.5)) {
    yield hand.press(fold);
    const button = hand.named("library-delete");
    if (button) yield hand.press(button);
    if (hand.chance.happens(0.5)) return;
  }
  yield* wanderInPanel(hand, 8);
  yield* play(hand, 4);
}

function* share(hand) {
  if (yield* seek(hand, "menu", "share")) yield* wanderInPanel(hand, 5);
}

function* backUp(hand) {
  yield* seek(hand, "menu", "library", "library-files", "backup-write");
}

/** Opens a record, or a file that this device has saved. The same one may come twice. */
function* openFile(hand) {
  const { chance, world } = hand;
  const own = chance.pick(world.device.files);
  const text = own && chance.happens(0.6) ? own : anyRecord(chance);
  yield { kind: "file", text };
  yield* wanderInPanel(hand, 4);
  yield* play(hand, 4);
  if (chance.happens(0.4)) yield { kind: "file", text };
}

function* openOldLink(hand) {
  const fragment = hand.chance.pick(hand.world.links.slice(-8));
  if (fragment) yield { kind: "link", fragment };
  yield* play(hand, 6);
}

function* openBadLink(hand) {
  yield { kind: "link", fragment: badLink(hand.chance) };
  // Other notices may rightly stay.
  const notice = hand.view.alert?.includes("chess") ? hand.view.alert : undefined;
  yield { kind: "link", fragment: gameLink(hand.chance), notice };
}

/** Opens the latest link on the other device. */
function* passLink(hand) {
  const fragment = hand.world.links.at(-1);
  const isNewDevice = !hand.world.otherDevice.front;
  yield { kind: "switch device", fragment };
  if (!isNewDevice) yield { kind: "link", fragment };
}

function* playByLink(hand) {
  yield { kind: "link", fragment: remoteLink(hand.chance, "friend") };
  for (let turns = hand.chance.between(2, 8); turns > 0; turns--) {
    for (let taps = 0; taps < 5 && hand.find(isPlayable).length > 0; taps++) yield* play(hand, 1);
    const send = hand.named("friend-send", "friend-invite", "friend-send-result");
    if (!send) return;
    yield hand.press(send);
    yield* passLink(hand);
  }
}

function* waitFor(isThere, tries = 100) {
  for (; tries > 0 && !isThere(); tries--) yield WAIT;
  return isThere();
}

function* playOnline(hand) {
  const { chance, world } = hand;
  yield { kind: "link", fragment: remoteLink(chance, "online") };
  if (!(yield* waitFor(() => hand.named("online-invite")))) return;
  yield { kind: "tap", control: hand.named("online-invite") };
  if (!(yield* waitFor(() => hand.view.link?.includes("#online=")))) return;
  yield* passLink(hand);
  if (!(yield* waitFor(() => hand.named("online-join")))) return;
  yield { kind: "tap", control: hand.named("online-join") };
  for (let turns = chance.between(6, 24); turns > 0 && gameOf(hand).isOnline; turns--) {
    yield* waitFor(() => hand.find(isPlayable).length > 0 || hand.view.hasCard, 3);
    yield* play(hand, chance.between(1, 4));
    if (chance.happens(0.04)) yield* resign(hand);
    if (chance.happens(0.1) && (yield* seek(hand, chance.pick(["against-online", "menu"])))) {
      yield* wanderInPanel(hand, 3);
    }
    if (chance.happens(world.relay.isRunning ? 0.02 : 0.3)) {
      yield { kind: "relay", isRunning: !world.relay.isRunning };
    }
    yield { kind: "switch device", mustAgree: chance.happens(0.5) };
  }
  if (!world.relay.isRunning) yield { kind: "relay", isRunning: true };
  yield { kind: "switch device", mustAgree: true };
}

/** The errands of an episode, with their weights. A second device is dear, so only some have one. */
export const errands = (hasFriend) => [
  [10, playNewGame],
  [5, playOn],
  [3, chooseNewGame],
  [7, roam],
  [3, resign],
  [4, thinkAgain],
  [4, study],
  [3, learn],
  [6, browseGames],
  [2, share],
  [2, backUp],
  [4, openFile],
  [3, openOldLink],
  [1, openBadLink],
  [hasFriend ? 4 : 0, playByLink],
  [hasFriend ? 8 : 0, playOnline],
];
