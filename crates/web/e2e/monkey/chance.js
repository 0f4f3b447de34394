// Seeded chance. Each choice takes one draw, however many options it has.

/** Mulberry32: numbers from 0 up to 1. It is also sent to the page, so it uses nothing outside. */
export function generator(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Chance {
  constructor(seed) {
    this.draw = generator(seed);
  }

  /** True with this probability. */
  happens(probability) {
    return this.draw() < probability;
  }

  /** A whole number from `least` to `most`. */
  between(least, most) {
    return least + Math.floor(this.draw() * (most - least + 1));
  }

  /** One of a list, or nothing if it is empty. */
  pick(list) {
    return list[this.between(0, list.length - 1)];
  }

  /** The option of one of these `[weight, option]` pairs. */
  weigh(pairs) {
    let left = this.draw() * pairs.reduce((sum, [weight]) => sum + weight, 0);
    return pairs.find(([weight]) => (left -= weight) < 0)?.[1];
  }
}
