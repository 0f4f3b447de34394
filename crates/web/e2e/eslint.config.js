// Run from the root of the checkout, so that it covers www/ too.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["www/**/*.js"],
    languageOptions: { sourceType: "script" },
    // tsc checks these names against www/globals.d.ts.
    rules: { "no-undef": "off" },
  },
  {
    files: ["www/boot.js", "www/language.js"],
    languageOptions: { ecmaVersion: 5 },
    // ES5 cannot catch without naming the error.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["crates/web/e2e/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
