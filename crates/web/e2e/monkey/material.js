// What the monkey opens, types and presses.

import { readFileSync, readdirSync } from "node:fs";
import { GAMES } from "../support/games.js";

export const SIZES = [
  { width: 360, height: 640 },
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 320, height: 568 },
  { width: 1024, height: 640 },
];

export const KEYS = [
  ..."ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Tab Tab Tab Escape".split(" "),
  ..."Backspace Home End Control+z Control+y".split(" "),
  ..." uuuyyfbmnr?07",
];

export const TEXTS = [
  "Ama",
  "Айгүл Қасымова",
  "<b>Bo</b> & co",
  'O\'Neil "Quick" \\ }{ ]',
  "\u202Eevil\u0000",
  "👩‍👩‍👧‍👦🎲",
  "தமிழ்ச்செல்வி",
  "{ $name } %20 #game=bao&x=1",
  "W".repeat(250),
  "   ",
  "two\nlines",
  "0",
  "-1",
  "99999999999",
  "oware",
  "1. A a 2. B b",
];

const HOUSE_RULES = [
  "kalah&pie=true&relay=true",
  "kalah&stones=3",
  "congkak&rounds=true",
  "namnam&rounds=true&random_start=true",
  "omweso&setup=hidden&move_clock=2",
];

/** Games that end, or end a round, within a few moves. */
const ENDINGS = [
  "kalah&start=0-0-0-0-2-1-5-0-0-0-0-0-20-20-S",
  "mancala&start=0-0-0-0-0-6-0-0-0-1-1-0-22-18-S",
  "mancala&start=1-0-0-1-0-0-1-0-0-1-0-0-22-22-S",
  "oware&start=0-0-0-0-1-2-1-1-0-0-0-1-22-20-S",
];

const UNDER_WAY = ["oware&moves=A.a.B.b", "kalah&moves=C.F", "wari&moves=E.c"];

const BAD_LINKS = ["#game=kalah&moves=C.C", "#game=chess", "#game=oware&moves=A.a&count=4"];

const DIALECTS = new URL("../../../records/tests/dialects/", import.meta.url);
const RECORDS = [
  '[Variant "oware"]\n[Event "Club night"]\n\n1. A a *\n',
  '[Variant "kalah"]\n\n1. A a 1-0\n\n[Variant "kalah"]\n\n1. B b *\n',
  "not a game",
];
const DIALECT_RECORDS = readdirSync(DIALECTS).map((name) =>
  readFileSync(new URL(name, DIALECTS), "utf8")
);

const anyRules = (chance) =>
  chance.pick(
    chance.weigh([
      [8, GAMES],
      [2, HOUSE_RULES],
    ])
  );

const anyTerms = (chance) =>
  chance.weigh([
    [14, ""],
    [3, "&side=north"],
    [1, "&clock=60&increment=2"],
    [1, "&clock=2"],
    [1, "&serious=true"],
  ]);

/** A link to a game on this device. */
export function gameLink(chance) {
  const game = chance.weigh([
    [6, anyRules(chance)],
    [3, chance.pick(ENDINGS)],
    [1, chance.pick(UNDER_WAY)],
  ]);
  const opponent = chance.weigh([
    [30, "human"],
    [14, "1"],
    [6, "2"],
    [1, "3"],
    [0.2, "6"],
  ]);
  return `#game=${game}&opponent=${opponent}${anyTerms(chance)}`;
}

/** A link to a new game with a "friend" by link, or "online". */
export function remoteLink(chance, opponent) {
  const game = chance.happens(0.4) ? chance.pick(ENDINGS) : anyRules(chance);
  return `#game=${game}&opponent=${opponent}${anyTerms(chance)}`;
}

export const badLink = (chance) => chance.pick(BAD_LINKS);

export const anyRecord = (chance) => chance.pick(chance.happens(0.5) ? RECORDS : DIALECT_RECORDS);
