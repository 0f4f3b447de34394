// Chromium, driven over the DevTools protocol alone. Playwright follows every request, frame and
// worker, which a run of 100,000 actions cannot afford.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LOOPBACK_ONLY, headlessShellPath } from "../support/browsers.js";

const FLAGS = [
  LOOPBACK_ONLY,
  "--headless",
  "--no-sandbox",
  "--no-first-run",
  "--mute-audio",
  "--remote-debugging-pipe",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-background-timer-throttling",
  "--disable-renderer-backgrounding",
  "--disable-back-forward-cache",
  "--disable-dev-shm-usage",
  "--disable-gpu",
  "--in-process-gpu",
  // Chromium would otherwise ignore a page that changes its history as fast as the monkey makes it.
  "--disable-ipc-flooding-protection",
];

/** A command that takes longer than this has met a frozen page, even on a busy machine. */
const FROZEN_MS = 120_000;

/** Emits `(method, parameters)` under the id of the session that an event belongs to. */
export class Browser extends EventEmitter {
  #folder = mkdtempSync(join(tmpdir(), "monkey-"));
  #child = spawn(headlessShellPath(), [...FLAGS, `--user-data-dir=${this.#folder}`], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  #exited = once(this.#child, "exit");
  #awaited = new Map();
  #lastId = 0;

  constructor() {
    super();
    let unread = "";
    this.#child.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages) this.#receive(JSON.parse(message));
    });
    const failAll = () => {
      for (const id of this.#awaited.keys()) {
        this.#receive({ id, error: { message: "the browser has quit" } });
      }
    };
    this.#child.on("exit", failAll);
    this.#child.stdio[3].on("error", failAll);
  }

  #receive({ id, result, error, sessionId, method, params }) {
    if (method) return this.emit(sessionId, method, params);
    const command = this.#awaited.get(id);
    if (!command) return;
    this.#awaited.delete(id);
    clearTimeout(command.timer);
    if (error) command.reject(new Error(`${command.method}: ${error.message}`));
    else command.resolve(result);
  }

  send(method, params = {}, sessionId = undefined) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const giveUp = () => this.#receive({ id, error: { message: "no answer" } });
      this.#awaited.set(id, { method, resolve, reject, timer: setTimeout(giveUp, FROZEN_MS) });
      this.#child.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }

  async close() {
    // Chromium quits when its pipe closes. A signal would reach only Debian's wrapper script.
    this.#child.stdio[3].end();
    await this.#exited;
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
