import { cover } from './cover';
import { caseMarker, lowerCase } from './letter-case';
import { buildTrie, type PieceTrie } from './piece-trie';
import { BARE, CLOSE, CONTRACTIONS, DIGIT, expandRuns, LETTER, PRICED_CODE_POINTS, type Table } from './table';

/** Beside a word's markers: a lone apostrophe comes before it, and has been paid for with one token. */
export const AFTER_APOSTROPHE = 16;

const DIGITS_PER_TOKEN = 3;
const UNPRICED_COST = 4;
const LONGEST_CONTRACTION = 2;

/** Works out what one run costs. */
export class RunPricer {
  private readonly costs: Uint8Array;
  private readonly trie: PieceTrie;
  private readonly marksUpperCase: boolean;

  constructor(table: Table) {
    this.costs = expandRuns(table.costs, PRICED_CODE_POINTS);
    this.trie = buildTrie(table);
    this.marksUpperCase = table.marksUpperCase;
  }

  /**
   * A word that takes a case marker is left in lower case in `units`.
   * Split into smaller methods, this is inlined into the counter's loop, and a first count takes a quarter longer.
   */
  price(units: Uint16Array, start: number, end: number, kind: number, markers: number): number {
    const { trie, costs } = this;
    if (kind === DIGIT) return ((end - start + DIGITS_PER_TOKEN - 1) / DIGITS_PER_TOKEN) | 0;

    if (kind === BARE) {
      let total = 0;
      for (let at = start; at < end; at++) {
        let codePoint = units[at] ?? 0;
        const isHighSurrogate = (codePoint & 0xfc00) === 0xd800;
        if (isHighSurrogate) codePoint = 0x10000 + ((codePoint & 0x3ff) << 10) + ((units[++at] ?? 0) & 0x3ff);
        total += costs[codePoint] ?? UNPRICED_COST;
      }
      return total;
    }

    if (markers & AFTER_APOSTROPHE && end - start <= LONGEST_CONTRACTION) {
      const word = String.fromCharCode(...units.subarray(start, end));
      if (CONTRACTIONS.includes(word)) return cover(trie, costs, units, start - 1, end, CLOSE) - 1;
    }

    let letterCase = 0;
    if (kind === LETTER && lowerCase(units[start] ?? 0) !== units[start]) {
      let capitals = 0;
      for (let at = start; at < end; at++) if (lowerCase(units[at] ?? 0) !== units[at]) capitals++;
      letterCase = caseMarker(capitals, end - start, this.marksUpperCase);
      if (letterCase) for (let at = start; at < end; at++) units[at] = lowerCase(units[at] ?? 0);
    }
    return cover(trie, costs, units, start, end, markers | letterCase);
  }
}
