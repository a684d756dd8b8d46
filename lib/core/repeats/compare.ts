import { unfoldedSlice } from '../changes/fold';
import { type Edge, edgesAround, isBlank, isFenced, isSetOff, LONGEST_TYPED, type Side } from './edges';
import type { Fingerprint } from './fingerprint';
import { overlap, type Run } from './overlap';
import { isTyped } from './typed-words';

/** An attachment is exactly its document. A message may have typed words around it, a reply Claude's remarks. */
export type Setting = 'attachment' | 'message' | 'reply';

export interface Compared {
  fingerprint: Fingerprint;
  setting: Setting;
}

export interface Likeness {
  kind: 'same' | 'revised' | 'excerpt';
  /** For `same` and `excerpt`: the part of a message that was already there. */
  stretch?: string;
  /** For `revised`: the share of words in common, to choose between several documents. */
  closeness?: number;
}

/** An unchanged part that covers more of the document than this is a shortened version, not an excerpt. */
const EXCERPT_SHARE = 0.75;
const MOSTLY = 0.5;
/** A document that has grown is still a version of one that it holds nearly whole, up to this many times its size. */
const MOST_GROWTH = 4;
const NEARLY_WHOLE = 0.8;
/** Typed words can outweigh a short paste, but not by more than this. */
const SMALLEST_SHARE = 0.25;
const SIDES: Side[] = ['head', 'tail'];

function isIncidental(edge: Edge, setting: Setting, other: Edge): boolean {
  if (setting === 'attachment') return edge.outside.trim() === '';
  if (isBlank(edge)) return true;
  if (setting === 'reply') return isFenced(edge) || (edge.outside.length <= LONGEST_TYPED && isSetOff(edge));
  return isTyped(edge, other);
}

/** A selection can start or stop in the middle of a word. */
function isCutWord(edge: Edge, other: Edge): boolean {
  const [piece, whole] = [edge.outside.trim(), other.outside.trim()];
  return edge.side === 'head' ? whole.endsWith(piece) : whole.startsWith(piece);
}

/** What comes before the run's first word is not part of it. */
function hasSameLayout(later: Fingerprint, earlier: Fingerprint, run: Run): boolean {
  for (let at = 1; at < run.length; at++) {
    if (later.layout[run.later + at] !== earlier.layout[run.earlier + at]) return false;
  }
  return true;
}

function unchangedKind(later: Compared, earlier: Compared, run: Run): 'same' | 'excerpt' | undefined {
  const [mine, theirs] = [later.fingerprint, earlier.fingerprint];
  if (run.length <= mine.words.length * SMALLEST_SHARE || !hasSameLayout(mine, theirs, run)) return undefined;
  const here = edgesAround(mine, run.later, run.length);
  const there = edgesAround(theirs, run.earlier, run.length);
  const nothingNew = (side: Side): boolean => isIncidental(here[side], later.setting, there[side]);
  const nothingLeftOut = (side: Side): boolean => isIncidental(there[side], earlier.setting, here[side]);
  if (SIDES.every((side) => nothingNew(side) && nothingLeftOut(side))) return 'same';
  const unchanged = SIDES.every((side) => nothingNew(side) || isCutWord(here[side], there[side]));
  return unchanged && run.length < theirs.words.length * EXCERPT_SHARE ? 'excerpt' : undefined;
}

function textOf({ source, text, starts }: Fingerprint, { later, length }: Run): string {
  const start = starts[later] ?? 0;
  const lineStart = text.lastIndexOf('\n', start) + 1;
  const indented = text.slice(lineStart, start).trim() === '';
  return unfoldedSlice(source, indented ? lineStart : start, starts[later + length] ?? text.length).trimEnd();
}

export function compare(later: Compared, earlier: Compared): Likeness | undefined {
  const [mine, theirs] = [later.fingerprint, earlier.fingerprint];
  if (mine.hash === theirs.hash) return { kind: 'same' };
  const { shared, longest } = overlap(mine, theirs);
  const kind = unchangedKind(later, earlier, longest);
  if (kind) return { kind, stretch: later.setting === 'message' ? textOf(mine, longest) : undefined };

  const [size, earlierSize] = [mine.words.length, theirs.words.length];
  const closeness = shared / Math.max(size, earlierSize);
  const grown = shared >= earlierSize * NEARLY_WHOLE && size <= earlierSize * MOST_GROWTH;
  return closeness >= MOSTLY || grown ? { kind: 'revised', closeness } : undefined;
}
