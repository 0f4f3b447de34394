// Unpacks the page's wasm. Static hosts offer nothing denser than gzip, and browsers can decode no
// other format for a script, so the release build packs it as LZMA, which is a fifth smaller.
// It is inlined in index.html with boot.js, and so is ES5 too.

/* exported unpack */

/**
 * Decodes a `.lzma` file that states its length and was made with lc=3, lp=0 and pb=0.
 * @param {Uint8Array} packed
 * @returns {Uint8Array<ArrayBuffer>}
 */
function unpack(packed) {
  "use strict";

  var PROPERTIES = 3;
  if (packed[0] !== PROPERTIES) throw new Error("The page's code is not packed as expected");
  var header = new DataView(packed.buffer, packed.byteOffset);
  var out = new Uint8Array(header.getUint32(5, true));

  // The range decoder. Its two unsigned words live in an array, where they need no boxing.
  var RANGE = 0;
  var CODE = 1;
  var coder = new Uint32Array([0xffffffff, header.getUint32(14)]);
  var read = 18;

  function refill() {
    if (coder[RANGE] >>> 24) return;
    coder[RANGE] <<= 8;
    coder[CODE] = (coder[CODE] << 8) | packed[read++];
  }

  /** Adaptive odds, in 2048ths, for `count` bits. @param {number} count */
  function model(count) {
    return new Uint16Array(count).fill(1024);
  }

  /** @param {Uint16Array} odds @param {number} index */
  function bit(odds, index) {
    var bound = Math.imul(coder[RANGE] >>> 11, odds[index]) >>> 0;
    var value = coder[CODE] < bound ? 0 : 1;
    if (value) {
      coder[RANGE] -= bound;
      coder[CODE] -= bound;
      odds[index] -= odds[index] >>> 5;
    } else {
      coder[RANGE] = bound;
      odds[index] += (2048 - odds[index]) >>> 5;
    }
    refill();
    return value;
  }

  /** Bits that are as likely 0 as 1. @param {number} count */
  function evenBits(count) {
    for (var value = 0; count > 0; count--) {
      coder[RANGE] >>>= 1;
      var next = coder[CODE] < coder[RANGE] ? 0 : 1;
      if (next) coder[CODE] -= coder[RANGE];
      value = (value << 1) | next;
      refill();
    }
    return value;
  }

  /** High bit first. @param {Uint16Array} odds @param {number} base @param {number} bits */
  function tree(odds, base, bits) {
    for (var node = 1; node < 1 << bits;) node = (node << 1) | bit(odds, base + node);
    return node - (1 << bits);
  }

  /** Low bit first. @param {Uint16Array} odds @param {number} base @param {number} bits */
  function reversedTree(odds, base, bits) {
    for (var forward = tree(odds, base, bits), value = 0; bits > 0; bits--, forward >>= 1) {
      value = (value << 1) | (forward & 1);
    }
    return value;
  }

  /** @param {Uint16Array} odds */
  function matchLength(odds) {
    if (!bit(odds, 0)) return 2 + tree(odds, 8, 3);
    return bit(odds, 1) ? 18 + tree(odds, 24, 8) : 10 + tree(odds, 16, 3);
  }

  var literals = model(8 * 0x300);
  var slots = model(4 * 64);
  var nearDistances = model(128);
  var lowBits = model(16);
  var newLengths = model(280);
  var repeatLengths = model(280);
  // The questions that begin each step, a model for each of the twelve states.
  var isMatch = model(12);
  var isRepeat = model(12);
  var isLong = model(12);
  var isOlder = [model(12), model(12), model(12)];

  /** @param {number} previous @param {number} likely The byte a match would give, or -1. */
  function literal(previous, likely) {
    for (var base = (previous >>> 5) * 0x300, node = 1, shift = 7; shift >= 0; shift--) {
      var expected = (likely >> shift) & 1;
      var next = bit(literals, base + (likely < 0 ? 0 : (1 + expected) << 8) + node);
      if (next !== expected) likely = -1;
      node = (node << 1) | next;
    }
    return node;
  }

  /** @param {number} length */
  function distance(length) {
    var slot = tree(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    var bits = (slot >>> 1) - 1;
    var base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + 1 + reversedTree(nearDistances, base - slot, bits);
    return base + 1 + (evenBits(bits - 4) << 4) + reversedTree(lowBits, 0, 4);
  }

  var recent = [1, 1, 1, 1];
  for (var written = 0, state = 0; written < out.length;) {
    var afterMatch = state >= 7;
    if (!bit(isMatch, state)) {
      var previous = written && out[written - 1];
      out[written] = literal(previous, afterMatch ? out[written - recent[0]] : -1);
      written++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    var length, back;
    var age = 0;
    if (bit(isRepeat, state)) {
      while (age < 3 && bit(isOlder[age], state)) age++;
      length = age > 0 || bit(isLong, state) ? matchLength(repeatLengths) : 1;
      back = recent[age];
      state = afterMatch ? 11 : length > 1 ? 8 : 9;
    } else {
      length = matchLength(newLengths);
      back = distance(length);
      age = 3;
      state = afterMatch ? 10 : 7;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1];
    recent[0] = back;
    for (; length > 0; length--, written++) out[written] = out[written - back];
  }
  return out;
}
