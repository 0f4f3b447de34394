// For benchmarks: the site's engine worker on its own, and the native command beside it.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browsers.js";
import { DIST, serve } from "./server.js";

const CARGO = ["cargo", "run", "--quiet", "--release", "--package", "mancala-cli", "--"];

/** Runs the native command, or the script's first argument, on lines of JSON. Returns its lines. */
export function mancala(args, lines = []) {
  const [program, ...before] = process.argv[2] ? [process.argv[2]] : CARGO;
  const input = lines.map((line) => JSON.stringify(line)).join("\n");
  const output = execFileSync(program, [...before, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Runs in the page. Starts a fresh worker, and defines `ask(task)`, which gives its last answer. */
async function startWorker(url) {
  globalThis.worker?.terminate();
  const worker = (globalThis.worker = new Worker(url));
  await new Promise((resolve) => (worker.onmessage = resolve));
  let id = 0;
  globalThis.ask = (task) =>
    new Promise((resolve) => {
      worker.postMessage({ id: ++id, task });
      worker.onmessage = ({ data: { Reply: reply } }) => {
        if (reply?.id === id && reply.answer.analysis?.done !== false) resolve(reply.answer);
      };
    });
}

/** Opens a `page` in which `restart()` starts a fresh worker, for the page's `ask` to talk to. */
export async function openWorker(args = []) {
  const site = await serve();
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, ...args],
  });
  const page = await browser.newPage();
  // Any file of the site will do for its origin. The game itself would only compete for time.
  await page.goto(`${site.url}icons/icon.svg`);
  const url = `${site.url}${readdirSync(DIST).find((name) => name.startsWith("app-"))}/worker.js`;
  const close = () => browser.close().then(site.stop);
  return { browser, page, restart: () => page.evaluate(startWorker, url), close };
}
