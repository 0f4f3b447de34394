// The installed browsers. `cargo xtask` names them in variables; otherwise they are sought on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`${names[0]} is not on PATH; install it, or set ${variable}`);
  return path;
}

/** Makes Chromium unable to find any address but this machine's. */
export const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

/** Playwright's options for Chromium. Its defaults already turn off background networking. */
export const launchOptions = {
  executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: [LOOPBACK_ONLY],
};

/** Chromium's headless shell, which opens a page in half the time but cannot install one. */
export const headlessShellPath = () =>
  find("HEADLESS_SHELL", ["chromium-headless-shell", "chrome-headless-shell", "chromium"]);

export const firefoxPath = () => find("FIREFOX", ["firefox", "firefox-esr"]);
