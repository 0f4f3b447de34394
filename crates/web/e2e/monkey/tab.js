// One tab: its fingers, keys and history, and the scripts that watch it from inside.

import { EventEmitter, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { generator } from "./chance.js";
import { labelsOf } from "./labels.js";
import { imposeConditions } from "./page/conditions.js";
import { watchPresses } from "./page/presses.js";
import { watchRecords } from "./page/records.js";
import { provideSight } from "./page/sight.js";

const LABELS = {
  deleting: labelsOf("library-delete"),
  undo: labelsOf("undo"),
  leave: labelsOf("leave", "back"),
};

/** The page takes a tap for the second of a double tap within so many milliseconds and pixels. */
const DOUBLE_TAP = { ms: 310, reach: 24 };

const LOADING_MS = 120_000;

/** The keys that are no character, with the codes without which Chromium does not act on them. */
const KEY_CODES = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** The script that runs before the page's own. The watchers come first, and see what really is. */
function prelude(seed, conditions, options) {
  const parts = [watchRecords, imposeConditions, watchPresses, provideSight];
  return `if (location.protocol === "http:") {
    Math.random = (${generator})(${seed});
    window.monkey = {
      conditions: ${JSON.stringify(conditions)},
      report: (kind, details) => tellMonkey(JSON.stringify({ kind, ...details })),
    };
    for (const part of [${parts}]) part(monkey, ${JSON.stringify(options)});
  }`;
}

/** Emits `report` with whatever its page tells. */
export class Tab extends EventEmitter {
  /** The latest look at it. */
  view = null;
  #lastTap = { x: 0, y: 0, endedAt: 0 };
  #preludeId;
  #leftEntry;
  #hangs = 0;

  constructor(browser, { name, relay, hasMotion, chance, conditions }) {
    super();
    Object.assign(this, { browser, name, relay, hasMotion, chance, conditions });
  }

  /** Makes the tab in a profile. It is blank until `open` is called. */
  async create(browserContextId, size) {
    const blank = { url: "about:blank", browserContextId };
    this.target = await this.browser.send("Target.createTarget", blank);
    const session = { ...this.target, flatten: true };
    this.session = (await this.browser.send("Target.attachToTarget", session)).sessionId;
    this.browser.on(this.session, (method, params) => this.#hear(method, params));
    const motion = { name: "prefers-reduced-motion", value: this.hasMotion ? "" : "reduce" };
    await Promise.all([
      this.send("Page.enable"),
      this.send("Runtime.enable"),
      this.send("Runtime.addBinding", { name: "tellMonkey" }),
      this.send("Page.setInterceptFileChooserDialog", { enabled: true }),
      this.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 }),
      this.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
      this.send("Emulation.setHardwareConcurrencyOverride", { hardwareConcurrency: 2 }),
      this.send("Emulation.setEmulatedMedia", { features: [motion] }),
      this.resize(size),
    ]);
  }

  #hear(method, params) {
    const panic = (detail) => this.emit("report", { kind: "fault", check: "panic", detail });
    if (method === "Runtime.bindingCalled") {
      const report = JSON.parse(params.payload);
      if (report.kind === "started") this.emit("started");
      else this.emit("report", report);
    } else if (method === "Runtime.exceptionThrown") {
      const { exception, text } = params.exceptionDetails;
      panic(exception?.description ?? text);
    } else if (method === "Runtime.consoleAPICalled") {
      const text = params.args.map((each) => each.value ?? each.description).join(" ");
      if (this.#isAlarming(text)) panic(text);
    } else if (method === "Page.loadEventFired") {
      this.emit(method);
    } else if (method === "Inspector.targetCrashed") {
      panic("the tab crashed");
    }
  }

  /** The page outlives its worker, and only warns in the console. */
  #isAlarming(text) {
    // A busy machine can starve a worker for as long as a hang, but hardly again and again.
    if (/worker stopped answering/.test(text)) return ++this.#hangs >= 3;
    // Without a network, a worker cannot load.
    return /panicked/.test(text) || (/engine worker/.test(text) && !this.hasBeenOffline);
  }

  send(method, params) {
    return this.browser.send(method, params, this.session);
  }

  async evaluate(expression) {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  }

  /** Calls one of the functions that the scripts of `page/` provide. */
  call(name, ...values) {
    return this.evaluate(`monkey.${name}(...${JSON.stringify(values)})`);
  }

  async look(patience = 0) {
    this.view = await this.call("look", patience);
    return this.view;
  }

  impose(changes) {
    Object.assign(this.conditions, changes);
    return this.call("impose", changes);
  }

  async setOffline(offline) {
    this.hasBeenOffline ||= offline;
    const unlimited = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    await this.send("Network.enable");
    await this.send("Network.emulateNetworkConditions", { offline, ...unlimited });
    if (!offline) await this.send("Network.disable");
  }

  resize({ width, height }) {
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
    return this.send("Emulation.setDeviceMetricsOverride", metrics);
  }

  /** Sends a command that loads the page, and waits for the board. */
  async #load(method, params) {
    if (this.#preludeId)
      await this.send("Page.removeScriptToEvaluateOnNewDocument", this.#preludeId);
    const seed = this.chance.between(0, 2 ** 31);
    const { conditions, relay, hasMotion } = this;
    const source = prelude(seed, conditions, { labels: LABELS, relay, hasMotion });
    this.#preludeId = await this.send("Page.addScriptToEvaluateOnNewDocument", { source });
    await this.#sendAndAwait("started", () => this.send(method, params));
  }

  async #sendAndAwait(event, send) {
    const awaited = once(this, event, { signal: AbortSignal.timeout(LOADING_MS) }).catch(() => {
      throw new Error("the page did not load");
    });
    await Promise.all([send(), awaited]);
  }

  open(url) {
    return this.#load("Page.navigate", { url });
  }

  /** Puts a link to the same page in the address bar. */
  follow(url) {
    return this.send("Page.navigate", { url });
  }

  reload() {
    return this.#load("Page.reload");
  }

  /**
   * Presses Back (-1) or Forward (1). Says whether the tab `hasStayed` on the page, and whether
   * all that was in front `hadClosed` by the time that the page heard of the press.
   */
  async travel(steps) {
    const { currentIndex, entries } = await this.send("Page.getNavigationHistory");
    const entry = entries[currentIndex + steps];
    if (!entry) return { hasStayed: true };
    const go = () => this.send("Page.navigateToHistoryEntry", { entryId: entry.id });
    if (!entry.url.startsWith("http")) {
      this.#leftEntry = entries[currentIndex];
      await this.#sendAndAwait("Page.loadEventFired", go);
      return { hasStayed: false };
    }
    await this.call("expectTravel");
    await go();
    const { further, hadClosed } = await this.call("endTravel");
    return { hasStayed: further === 0 || (await this.travel(further)).hasStayed, hadClosed };
  }

  /** Goes forward again to the page that Back has left. */
  comeBack() {
    return this.#load("Page.navigateToHistoryEntry", { entryId: this.#leftEntry.id });
  }

  async screenshot() {
    await this.call("unveil");
    return Buffer.from((await this.send("Page.captureScreenshot")).data, "base64");
  }

  async close() {
    // What a page does while it closes may or may not get done.
    this.browser.removeAllListeners(this.session);
    await this.browser.send("Target.closeTarget", this.target);
  }

  /** Where to press a control, once a press there is no longer the end of a double tap. */
  async aimAt(control) {
    const { x, y } = control.isInReach ? control : await this.call("reach", control.index);
    const last = this.#lastTap;
    const isNear = Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) <= DOUBLE_TAP.reach;
    const rest = last.endedAt + DOUBLE_TAP.ms - Date.now();
    const mayRepeat = control.kind === "pit" && last.isOnPit;
    if (rest > 0 && (isNear || !control.isInReach) && !mayRepeat) await pause(rest);
    return { x, y, isOnPit: control.kind === "pit" };
  }

  /** `type` is "touchStart", "touchMove" or "touchEnd". The first point may have a `time`. */
  touch(type, ...points) {
    const touchPoints = type === "touchEnd" ? [] : points.map(({ x, y }, id) => ({ x, y, id }));
    const timestamp = (points[0].time ?? Date.now()) / 1000;
    return this.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }

  /** Lifts every finger, the first of them from `point`. */
  async lift(point) {
    await this.touch("touchEnd", point);
    this.#lastTap = { ...point, endedAt: Date.now() };
  }

  /** The two events go together, so that a busy machine cannot make a hold of them. */
  tap(point) {
    return Promise.all([this.touch("touchStart", point), this.lift(point)]);
  }

  async click(point) {
    const { x, y } = point;
    const mouse = (type) =>
      this.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
    await this.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y });
    await Promise.all([mouse("mousePressed"), mouse("mouseReleased")]);
    this.#lastTap = { ...point, endedAt: Date.now() };
  }

  /** Presses a key such as "u", "Enter" or "Control+z". */
  press(name) {
    const key = name.replace("Control+", "");
    const modifiers = key === name ? 0 : 2;
    const windowsVirtualKeyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
    const character = key === "Enter" ? "\r" : key;
    const text = character.length === 1 && !modifiers ? character : undefined;
    const event = { key, modifiers, windowsVirtualKeyCode };
    return Promise.all([
      this.send("Input.dispatchKeyEvent", { type: "keyDown", text, ...event }),
      this.send("Input.dispatchKeyEvent", { type: "keyUp", ...event }),
    ]);
  }

  type(text) {
    return this.send("Input.insertText", { text });
  }
}
