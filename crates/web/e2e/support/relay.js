// A real Nostr relay on this machine. `cargo xtask` installs it, and names its folder in NOSTR_SDK.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { freePort } from "./server.js";

const SCRIPT = fileURLToPath(new URL("relay.py", import.meta.url));

/** Starts a relay. Returns its `url`, `kill()`, and `start()`, which brings it back empty. */
export async function startRelay({ eventsAMinute = 10_000 } = {}) {
  const port = await freePort();
  let child;
  const relay = {
    url: `ws://127.0.0.1:${port}`,
    async start() {
      child = spawn(process.env.PYTHON ?? "python3", [SCRIPT, port, eventsAMinute], {
        env: { ...process.env, PYTHONPATH: process.env.NOSTR_SDK },
        stdio: ["pipe", "pipe", "inherit"],
      });
      const [first] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
      if (!String(first).startsWith("ready")) {
        throw new Error("the relay did not start; `cargo xtask test e2e` installs it");
      }
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await relay.start();
  return relay;
}
