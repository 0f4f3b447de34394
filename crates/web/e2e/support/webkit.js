// WebKitGTK, the nearest thing to Safari on Linux, driven through its WebDriver on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "./server.js";

/** The path of WebKitWebDriver. `cargo xtask` sets it where there is one. */
export const WEBKIT_DRIVER = process.env.WEBKIT_DRIVER;

/** WebKitGTK 2.40 is of the same age as Safari 16.4. */
const OLDEST = "2.40";

/** Starts the driver. Returns `send(method, path, body)`, which gives a command's value, and `stop()`. */
async function startDriver() {
  const port = await freePort();
  // The driver ends when its input does, and xvfb-run then takes the screen down.
  const script = '"$0" --host=127.0.0.1 --port="$1" & read -r _; kill $!';
  const command = ["--auto-servernum", "sh", "-c", script, WEBKIT_DRIVER, port];
  const driver = spawn("xvfb-run", command, {
    stdio: ["pipe", "ignore", "ignore"],
    // With no graphics card, painting through OpenGL is many times slower.
    env: { ...process.env, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const ended = once(driver, "exit");

  async function send(method, path, body) {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => send("GET", "/status"), "WebKitWebDriver starts").toPass({ timeout: 60_000 });
  return { send, stop: () => (driver.stdin.end(), ended) };
}

/** Opens a tab with empty storage. Its methods are named as Puppeteer's are. */
export async function openWebKit() {
  const { send, stop } = await startDriver();
  const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  const close = () => send("DELETE", `/session/${sessionId}`).finally(stop);

  const version = capabilities.browserVersion;
  if (version.localeCompare(OLDEST, "en", { numeric: true }) < 0) {
    await close();
    throw new Error(`WebKitGTK is ${version}, but the page needs ${OLDEST} or newer`);
  }
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (script, ...args) =>
      post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(selector) {
      const element = await post("element", { using: "css selector", value: selector });
      await post(`element/${Object.values(element)[0]}/click`);
    },
    close,
  };
}
