// Unpacks the page's wasm. Static hosts offer nothing denser than gzip, and browsers can decode no
// other format for a script, so the release build packs it as LZMA, which is a fifth smaller.
// The page and the service worker both have a copy.

/* exported UNPACKED, unpack */

/** The header that marks the service worker's unpacked copy of a packed file. */
const UNPACKED = "X-Unpacked";

/**
 * Unpacks a response as it arrives, so that little is left to do when its last byte is in.
 * @param {Response} response
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpack(response) {
  /** More than the header, and than any one step of the decoder reads. */
  const MARGIN = 32;
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let unread = new Uint8Array();
  let decoder;
  for (;;) {
    const { value: chunk = new Uint8Array(), done } = await reader.read();
    const packed = new Uint8Array(unread.length + chunk.length);
    packed.set(unread);
    packed.set(chunk, unread.length);
    unread = packed;
    if (!done && packed.length < MARGIN) continue;
    decoder ??= lzmaDecoder(packed);
    unread = packed.subarray(decoder.decode(packed, packed.length - (done ? 0 : MARGIN)));
    if (decoder.isFinished()) return decoder.out;
    if (done) throw new Error("The page's code is cut short");
  }
}

/**
 * A decoder for a `.lzma` file that states its length and was made with lc=4, lp=0 and pb=0.
 * @param {Uint8Array} packed The file's first bytes.
 */
function lzmaDecoder(packed) {
  "use strict";

  const PROPERTIES = 4;
  if (packed[0] !== PROPERTIES) throw new Error("The page's code is not packed as expected");
  const header = new DataView(packed.buffer, packed.byteOffset);
  const out = new Uint8Array(header.getUint32(5, true));

  // The range decoder. Its two unsigned words live in an array, where they need no boxing.
  const RANGE = 0;
  const CODE = 1;
  const coder = new Uint32Array([0xffffffff, header.getUint32(14)]);
  let read = 18;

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
    const bound = Math.imul(coder[RANGE] >>> 11, odds[index]) >>> 0;
    const value = coder[CODE] < bound ? 0 : 1;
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
    let value = 0;
    for (; count > 0; count--) {
      coder[RANGE] >>>= 1;
      const next = coder[CODE] < coder[RANGE] ? 0 : 1;
      if (next) coder[CODE] -= coder[RANGE];
      value = (value << 1) | next;
      refill();
    }
    return value;
  }

  /** High bit first. @param {Uint16Array} odds @param {number} base @param {number} bits */
  function tree(odds, base, bits) {
    let node = 1;
    while (node < 1 << bits) node = (node << 1) | bit(odds, base + node);
    return node - (1 << bits);
  }

  /** Low bit first. @param {Uint16Array} odds @param {number} base @param {number} bits */
  function reversedTree(odds, base, bits) {
    let value = 0;
    for (let forward = tree(odds, base, bits); bits > 0; bits--, forward >>= 1) {
      value = (value << 1) | (forward & 1);
    }
    return value;
  }

  /** @param {Uint16Array} odds */
  function matchLength(odds) {
    if (!bit(odds, 0)) return 2 + tree(odds, 8, 3);
    return bit(odds, 1) ? 18 + tree(odds, 24, 8) : 10 + tree(odds, 16, 3);
  }

  const literals = model(16 * 0x300);
  const slots = model(4 * 64);
  const nearDistances = model(128);
  const lowBits = model(16);
  const newLengths = model(280);
  const repeatLengths = model(280);
  // The questions that begin each step, a model for each of the twelve states.
  const isMatch = model(12);
  const isRepeat = model(12);
  const isLong = model(12);
  const isOlder = [model(12), model(12), model(12)];

  /** @param {number} previous @param {number} likely The byte a match would give, or -1. */
  function literal(previous, likely) {
    const base = (previous >>> 4) * 0x300;
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const expected = (likely >> shift) & 1;
      const next = bit(literals, base + (likely < 0 ? 0 : (1 + expected) << 8) + node);
      if (next !== expected) likely = -1;
      node = (node << 1) | next;
    }
    return node;
  }

  /** @param {number} length */
  function distance(length) {
    const slot = tree(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >>> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + 1 + reversedTree(nearDistances, base - slot, bits);
    return base + 1 + (evenBits(bits - 4) << 4) + reversedTree(lowBits, 0, 4);
  }

  const recent = [1, 1, 1, 1];
  let written = 0;
  let state = 0;

  /** Writes one byte, or one copy of earlier bytes. */
  function step() {
    const afterMatch = state >= 7;
    if (!bit(isMatch, state)) {
      const previous = written && out[written - 1];
      out[written] = literal(previous, afterMatch ? out[written - recent[0]] : -1);
      written++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      return;
    }
    let length, back;
    let age = 0;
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

  /**
   * Goes on with `bytes` until it has read past `limit`. Returns how many it has read; the next
   * call's bytes must begin with the rest.
   * @param {Uint8Array} bytes
   * @param {number} limit
   */
  function decode(bytes, limit) {
    packed = bytes;
    while (written < out.length && read <= limit) step();
    const taken = read;
    read = 0;
    return taken;
  }

  return { out, decode, isFinished: () => written >= out.length };
}
