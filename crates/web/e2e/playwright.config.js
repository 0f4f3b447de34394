import { defineConfig } from "@playwright/test";
import { LOOPBACK_ONLY, headlessShellPath } from "./support/browsers.js";

export default defineConfig({
  testMatch: "*.spec.js",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Generous, so that a busy machine fails nothing; no test measures speed.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: headlessShellPath(), args: [LOOPBACK_ONLY] },
    screenshot: "only-on-failure",
  },
});
