import { childSlot, FORMS_SHIFT, ROOT, type PieceTrie } from './piece-trie';
import { CLOSE, FORMS, OPEN, TITLE, UPPER } from './table';

const formBit = (markers: number): number => 1 << FORMS.indexOf(markers);

// The same form with CLOSE is always the next bit up.
const PLAIN_FORM = formBit(0);
const OPEN_FORM = formBit(OPEN);
const TITLE_FORM = formBit(TITLE | OPEN);
const UPPER_FORM = formBit(UPPER | OPEN);

const UNREACHED = 0x1fffffff;

/**
 * Rules and indentation have pieces of up to 128 characters, and trying them from every position would take 128 steps
 * a character. So in a long run, no piece starts more than MAX_LAG behind a position reached at no greater cost.
 * This can count one token too many in such a run.
 */
const LONG_RUN = 80;
const MAX_LAG = 8;

const reusedFewest = new Int32Array(1024);

/** The fewest tokens that cover `units` from `start` to `end` together with its markers. */
export function cover(
  trie: PieceTrie,
  costs: Uint8Array,
  units: Uint16Array,
  start: number,
  end: number,
  markers: number,
): number {
  const length = end - start;
  const closing = markers & CLOSE;
  const maxLag = length > LONG_RUN ? MAX_LAG : length;
  // Only the first piece can take in opening markers, so these two are cleared after it.
  let caseForm = markers & TITLE ? TITLE_FORM : markers & UPPER ? UPPER_FORM : 0;
  let openForm = markers & OPEN ? OPEN_FORM : 0;

  // fewest[i] covers the opening markers and the first i characters; `best` covers everything.
  const fewest = length < reusedFewest.length ? reusedFewest : new Int32Array(length + 1);
  fewest.fill(UNREACHED, 1, length + 1);
  fewest[0] = (caseForm ? 1 : 0) + (openForm ? 1 : 0);
  let best = UNREACHED;
  let farthest = 0;

  for (let from = 0; from < length && best > 1; from++, caseForm = openForm = 0) {
    const before = fewest[from] ?? 0;
    if (before + 1 >= best) continue;
    const alone = before + (costs[units[start + from] ?? 0] ?? 0);
    if (alone < (fewest[from + 1] ?? 0)) fewest[from + 1] = alone;
    if (farthest - from > maxLag && (fewest[farthest] ?? 0) <= before) continue;

    for (let to = from, node = ROOT; to < length;) {
      node = childSlot(trie, node, units[start + to++] ?? 0);
      if (trie[node] === 0) break;
      const forms = (trie[node + 1] ?? 0) >> FORMS_SHIFT;
      const tokens = forms & caseForm ? 1 : forms & openForm ? before : forms & PLAIN_FORM ? before + 1 : UNREACHED;
      if (tokens < (fewest[to] ?? 0)) {
        fewest[to] = tokens;
        if (to > farthest) farthest = to;
      }
      if (to === length) {
        const closed = forms >> closing;
        const all = closed & caseForm ? 1 : closed & openForm ? before : closed & PLAIN_FORM ? before + 1 : UNREACHED;
        best = Math.min(best, all);
      }
    }
  }
  return Math.min(best, (fewest[length] ?? 0) + closing);
}
