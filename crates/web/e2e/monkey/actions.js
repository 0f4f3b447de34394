// Carries out each kind of action. One that has a check of its own makes it here.

import { setTimeout as pause } from "node:timers/promises";
import { SETTLING_MS } from "./checks.js";

/** Longer than the board takes to tell a hold from a tap. */
const HOLD_MS = 430;

async function setNetwork({ device }, isOffline) {
  if (device.isOffline === isOffline) return;
  device.isOffline = isOffline;
  await device.inEachTab((tab) => tab.setOffline(isOffline));
}

/** Without an offline copy, the page needs the network to load. */
const prepareToLoad = (world) => setNetwork(world, false);

/** A link or a file may bring back a game that it names, and an invitation any online game. */
function expectArrivals({ device }, text) {
  const isInvitation = text.includes("online=");
  device.ledger.allowReturn((id) => text.includes(id) || (isInvitation && id.includes("-")));
}

async function bringToFront(device, tab) {
  device.front = tab;
  await tab.impose({ isHidden: false });
}

/** Each takes the world, the action's own fields and the checks. */
export const ACTIONS = {
  async tap({ tab }, { control }) {
    await tab.tap(await tab.aimAt(control));
  },

  "tap anywhere": ({ tab }, { point }) => tab.tap(point),

  async click({ tab }, { control }) {
    await tab.click(await tab.aimAt(control));
  },

  async "double tap"({ tab }, { control, gap }) {
    const point = await tab.aimAt(control);
    // Each tap bears its own time, so that a busy machine cannot part them.
    const time = Date.now();
    await tab.tap({ ...point, time });
    await pause(gap);
    await tab.tap({ ...point, time: time + gap });
  },

  async hold({ tab }, { control }) {
    const point = await tab.aimAt(control);
    await tab.touch("touchStart", point);
    await pause(HOLD_MS);
    await tab.lift(point);
  },

  /** The finger stays down for as long as a slow person's, while the page may change under it. */
  async "slow tap"({ tab }, { control }) {
    const point = await tab.aimAt(control);
    await tab.touch("touchStart", point);
    await pause(60);
    await tab.lift(point);
  },

  async slide({ tab }, { control, to }) {
    const from = await tab.aimAt(control);
    await tab.touch("touchStart", from);
    await tab.touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await tab.touch("touchMove", to);
    await tab.lift(to);
  },

  async "two fingers"({ tab }, { control, to }) {
    const point = await tab.aimAt(control);
    await tab.touch("touchStart", point, to);
    await tab.lift(point);
  },

  /** In a replay, it stands for a press on a control that is not there. */
  skip() {},

  key: ({ tab }, { key }) => tab.press(key),

  type: ({ tab }, { text }) => tab.type(text),

  async back(world, _, checks) {
    const { tab, device } = world;
    await prepareToLoad(world);
    const before = await tab.look();
    const journey = await tab.travel(-1);
    await checks.backCloses(before, journey);
    if (journey.hasStayed) return;
    await tab.comeBack();
    device.ledger.noteUnload(tab);
  },

  forward: ({ tab }) => tab.travel(1),

  async reload(world, _, checks) {
    const { tab, device } = world;
    await prepareToLoad(world);
    const before = await tab.look();
    await tab.reload();
    device.ledger.noteUnload(tab);
    await tab.look(SETTLING_MS);
    await checks.reloadReturns(before);
  },

  /** A link that `isNew` is the monkey's own, and is remembered for later. */
  async link(world, { fragment, isNew, notice }, checks) {
    if (isNew) world.noteLink(fragment);
    expectArrivals(world, fragment);
    await world.tab.follow(world.site.url + fragment);
    if (notice) await checks.noticeIsGone(notice);
  },

  async file(world, { text }) {
    expectArrivals(world, text);
    await world.tab.call("giveFile", "games.txt", text);
  },

  /** A tab that `staysInSight` is a window beside the new one. */
  async "open tab"(world, { fragment, staysInSight }) {
    await prepareToLoad(world);
    if (fragment) expectArrivals(world, fragment);
    if (!staysInSight) await world.tab?.impose({ isHidden: true });
    await world.openTab(fragment);
  },

  async "switch tab"({ tab, device }, { staysInSight }) {
    if (!staysInSight) await tab.impose({ isHidden: true });
    await bringToFront(
      device,
      device.tabs.find((other) => other !== tab)
    );
  },

  async "close tab"({ tab, device }) {
    await tab.close();
    device.tabs = device.tabs.filter((other) => other !== tab);
    device.ledger.noteUnload(tab);
    await bringToFront(device, device.tabs[0]);
  },

  /** The other device opens the page, on `fragment`, if it has yet to. */
  async "switch device"(world, { fragment = "" }) {
    world.device = world.otherDevice;
    if (!world.tab) await world.openTab(fragment);
  },

  async resize(world, { size }) {
    world.size = size;
    await world.tab.resize(size);
    // The board is laid out anew in the next frame.
    await world.tab.evaluate(
      "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
    );
  },

  async "look away"({ tab }, { closesConnections }) {
    await tab.impose({ isHidden: true });
    if (closesConnections) await tab.call("closeConnections");
    await tab.look(SETTLING_MS);
    await tab.impose({ isHidden: false });
  },

  "close database": ({ tab }) => tab.call("closeConnections"),

  async storage({ device }, { database, shelf }, checks) {
    device.storage = { database, shelf };
    // A tab that cannot read the list of deleted games keeps its own copy.
    if (shelf === "blocked") device.ledger.allowReturn(() => true);
    await device.inEachTab((tab) => tab.impose(device.storage));
    if (device.isStorageWorking) await checks.gamesAreKept(device);
  },

  network: (world, { isOffline }) => setNetwork(world, isOffline),

  async relay({ relay }, { isRunning }) {
    await (isRunning ? relay.start() : relay.kill());
    relay.isRunning = isRunning;
  },
};
