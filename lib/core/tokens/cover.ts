import { lowerCase } from './letter-case';
import { NO_NODE, ROOT, type PieceTrie } from './piece-trie';
import { CLOSE, FORMS, OPEN, TITLE, UPPER } from './table';

const formBit = (markers: number): number => 1 << FORMS.indexOf(markers);

// The same form with CLOSE is always the next bit up.
const PLAIN_FORM = formBit(0);
const OPEN_FORM = formBit(OPEN);
const TITLE_FORM = formBit(TITLE | OPEN);
const UPPER_FORM = formBit(UPPER | OPEN);

const UNREACHED = 0x3fffffff;

/**
 * Rules and indentation have pieces of up to 128 characters, and trying each from every position would take 128 steps
 * a character. So in a long run, no piece starts this far behind a position already reached at no greater cost.
 */
const LONG_RUN = 160;
const MAX_LAG = 8;

const reusedFewest = new Int32Array(1024);

/** The fewest tokens that cover `units` from `start` to `end` together with its markers. */
export function cover(
  pieces: PieceTrie,
  costs: Uint8Array,
  units: Uint16Array,
  start: number,
  end: number,
  markers: number,
): number {
  const length = end - start;
  const closing = markers & CLOSE;
  const caseForm = markers & TITLE ? TITLE_FORM : markers & UPPER ? UPPER_FORM : 0;
  const openForm = markers & OPEN ? OPEN_FORM : 0;
  const maxLag = length > LONG_RUN ? MAX_LAG : length;

  // fewest[i] covers the opening markers and the first i characters; `best` covers everything.
  const fewest = length < reusedFewest.length ? reusedFewest : new Int32Array(length + 1);
  for (let at = 1; at <= length; at++) fewest[at] = UNREACHED;
  fewest[0] = (caseForm ? 1 : 0) + (openForm ? 1 : 0);
  let best = UNREACHED;
  let farthest = 0;

  for (let from = 0; from < length; from++) {
    const before = fewest[from] ?? 0;
    if (before + 1 >= best) continue;

    const first = units[start + from] ?? 0;
    const alone = before + (costs[caseForm ? lowerCase(first) : first] ?? 0);
    if (alone < (fewest[from + 1] ?? 0)) fewest[from + 1] = alone;
    if (farthest - from > maxLag && (fewest[farthest] ?? 0) <= before) continue;

    for (let to = from + 1, node = ROOT; to <= length; to++) {
      const unit = units[start + to - 1] ?? 0;
      node = pieces.child(node, caseForm ? lowerCase(unit) : unit);
      if (node === NO_NODE) break;
      const forms = pieces.forms(node);
      if (forms === 0) continue;

      const tokens = withPiece(forms, before, from, openForm, caseForm);
      if (tokens < (fewest[to] ?? 0)) {
        fewest[to] = tokens;
        if (to > farthest) farthest = to;
      }
      if (to === length) {
        const closed = withPiece(forms >> closing, before, from, openForm, caseForm);
        best = Math.min(best, tokens + closing, closed);
      }
    }
    if (best === 1) break;
  }
  return Math.min(best, (fewest[length] ?? 0) + closing);
}

/** The tokens so far once a piece with these forms is added. Only a run's first piece can take in opening markers. */
function withPiece(forms: number, before: number, from: number, openForm: number, caseForm: number): number {
  if (from === 0) {
    if (forms & caseForm) return 1;
    if (forms & openForm) return before;
  }
  return forms & PLAIN_FORM ? before + 1 : UNREACHED;
}
