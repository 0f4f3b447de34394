// The catalogues in crates/app/locales, as far as the tests need to read them.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LOCALES = fileURLToPath(new URL("../../../app/locales", import.meta.url));

/** The tag of every language but English. */
export const TRANSLATIONS = readdirSync(LOCALES).filter((tag) => tag !== "en");

export function source(tag) {
  const files = readdirSync(join(LOCALES, tag)).filter((name) => name.endsWith(".ftl"));
  return files.map((name) => readFileSync(join(LOCALES, tag, name), "utf8")).join("\n");
}

/** Gives a language's messages of one plain line, by their ids. */
export function labels(tag) {
  const all = source(tag);
  return (id) => all.match(new RegExp(`^${id} = (.+)$`, "m"))[1];
}

export const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];

/** The words that a language can show: its catalogue without comments, ids, keys and placeables. */
const vocabulary = (tag) =>
  wordsIn(source(tag).replace(/^#.*|^\s*\.?[\w-]+ =|\[[\w-]+\]|\{[^{}\n]*(\}|->)/gm, " "));

/** The words of the English catalogue that a language's own does not have. */
export function onlyEnglish(tag) {
  const own = new Set(vocabulary(tag));
  return new Set(vocabulary("en").filter((word) => !own.has(word)));
}
