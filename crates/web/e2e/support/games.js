// What tests, benchmarks and pictures share.

export const GAMES = [
  ..."mancala kalah oware wari sungka congkak toguz namnam bao bao-kujifunza omweso".split(" "),
  ..."mangala bestemshe pallanguzhi oanquan".split(" "),
];

/** Waits until the board's wood, which is sharpened a band at a time, is finished. */
export const woodIsSharp = (page) =>
  page.locator('.board [data-wood="sharp"]').waitFor({ timeout: 120_000 });
