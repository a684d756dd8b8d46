import { cover } from './cover';
import { caseMarker } from './letter-case';
import { APOSTROPHE, END, normalise, SPACE } from './normalise';
import { PieceTrie } from './piece-trie';
import {
  BARE,
  CLOSE,
  CONTRACTIONS,
  DIGIT,
  expandRuns,
  LETTER,
  OPEN,
  PRICED_CODE_POINTS,
  PUNCTUATION,
  type Table,
} from './table';

const DIGITS_PER_TOKEN = 3;
const UNPRICED_COST = 4;

/** The memo holds the counts of recent runs, each in three cells: two independent 32-bit hashes, then the count. */
const MEMO_BITS = 16;
const MEMO_CELLS = 3;

const CONTRACTION_KEYS = new Set(CONTRACTIONS.map((ending) => (ending.charCodeAt(0) << 16) | ending.charCodeAt(1)));

/** Cuts text into runs, gives each run its markers, and adds up the fewest pieces that cover each. */
export class Counter {
  private readonly kinds: Uint8Array;
  private readonly costs: Uint8Array;
  private readonly pieces: PieceTrie;
  private readonly marksUpperCase: boolean;
  private readonly memo = new Int32Array(MEMO_CELLS << MEMO_BITS);

  constructor(table: Table) {
    this.kinds = expandRuns(table.kinds, 0x10000);
    this.costs = expandRuns(table.costs, PRICED_CODE_POINTS);
    this.pieces = new PieceTrie(table);
    this.marksUpperCase = table.marksUpperCase;
  }

  count(text: string): number {
    const units = normalise(text, this.kinds);
    // A message starts with an opening marker, which is paid for here if its first run has none.
    return (units[1] === SPACE || this.opensAt(units, 1) ? 0 : 1) + this.countRuns(units);
  }

  private countRuns(units: Uint16Array): number {
    const { kinds, memo } = this;
    let total = 0;
    let markers = CLOSE;
    for (let at = 1; ;) {
      // One space between a closing and an opening marker is free.
      if (units[at] === SPACE && markers & CLOSE && this.opensAt(units, at + 1)) at++;

      const start = at;
      let unit = units[at] ?? 0;
      if (unit === END) return total;
      const kind = kinds[unit] ?? 0;

      let hash = kind;
      let check = 0;
      do {
        hash = Math.imul(hash ^ unit, 0x2c1b3c6d);
        check = Math.imul((check ^ (check >>> 15)) + unit, 0x297a2d39);
        unit = units[++at] ?? 0;
      } while (kinds[unit] === kind);

      markers = 0;
      if (kind === LETTER) {
        markers = OPEN | CLOSE;
      } else if (kind === PUNCTUATION) {
        const ending = at - start === 1 && units[start] === APOSTROPHE ? this.contractionLength(units, at) : 0;
        if (ending > 0) {
          at += ending;
          markers = CLOSE;
          total += cover(this.pieces, this.costs, units, start, at, markers);
          continue;
        }
        if (units[start - 1] === SPACE && this.opensAt(units, start)) markers = OPEN;
        if (unit === SPACE && units[at + 1] !== SPACE) markers |= CLOSE;
      } else if (kind === DIGIT) {
        total += Math.ceil((at - start) / DIGITS_PER_TOKEN) | 0;
        continue;
      } else if (kind === BARE) {
        total += this.countBare(units, start, at);
        continue;
      }

      hash = Math.imul(hash ^ (hash >>> 16) ^ markers, 0x45d9f3b);
      const slot = (hash >>> (32 - MEMO_BITS)) * MEMO_CELLS;
      if (memo[slot] !== hash || memo[slot + 1] !== check) {
        const letterCase = kind === LETTER ? caseMarker(units, start, at, this.marksUpperCase) : 0;
        memo[slot] = hash;
        memo[slot + 1] = check;
        memo[slot + 2] = cover(this.pieces, this.costs, units, start, at, markers | letterCase);
      }
      total += memo[slot + 2] ?? 0;
    }
  }

  /** Whether the run at `at` has an opening marker, given that it follows a space. */
  private opensAt(units: Uint16Array, at: number): boolean {
    const unit = units[at] ?? 0;
    const kind = this.kinds[unit];
    if (kind === LETTER) return true;
    return kind === PUNCTUATION && (unit !== APOSTROPHE || this.kinds[units[at + 1] ?? 0] !== LETTER);
  }

  /** The length of the word at `at` if it is the ending of an English contraction, else 0. */
  private contractionLength(units: Uint16Array, at: number): number {
    let key = 0;
    let length = 0;
    for (let unit; this.kinds[(unit = units[at + length] ?? 0)] === LETTER; length++) {
      if (length === 2) return 0;
      key |= length === 0 ? unit << 16 : unit;
    }
    return CONTRACTION_KEYS.has(key) ? length : 0;
  }

  private countBare(units: Uint16Array, start: number, end: number): number {
    let total = 0;
    for (let at = start; at < end; at++) {
      let codePoint = units[at] ?? 0;
      const isHighSurrogate = (codePoint & 0xfc00) === 0xd800;
      if (isHighSurrogate) codePoint = 0x10000 + ((codePoint & 0x3ff) << 10) + ((units[++at] ?? 0) & 0x3ff);
      total += this.costs[codePoint] ?? UNPRICED_COST;
    }
    return total;
  }
}
