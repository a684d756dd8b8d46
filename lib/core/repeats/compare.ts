import type { Fingerprint } from './fingerprint';
import { type Edge, isBlank, isSetOff, isTyped, LONGEST_TYPED, type Side } from './typed-words';

/** An attachment is exactly its document. A message may have typed words around it, a reply Claude's remarks. */
export type Setting = 'attachment' | 'message' | 'reply';

export interface Compared {
  fingerprint: Fingerprint;
  setting: Setting;
}

export interface Likeness {
  kind: 'same' | 'revised' | 'excerpt';
  /** For `same` and `excerpt`: the part of the later text that was already there. */
  stretch?: string;
}

/** Positions of the first shared word in each text, and how many follow. */
interface Run {
  later: number;
  earlier: number;
  length: number;
}

/** An unchanged part that covers more of the document than this is a shortened version, not an excerpt. */
const EXCERPT_SHARE = 0.75;
const MOSTLY = 0.5;
/** A document that has grown is still a version of one that it holds nearly whole, up to this many times its size. */
const MOST_GROWTH = 4;
const NEARLY_WHOLE = 0.8;
/** An unchanged stretch is found from any of its phrases, so a few tries are enough, and they keep the work linear. */
const MOST_ANCHORS = 8;
const SIDES: Side[] = ['head', 'tail'];

function runThrough(later: Int32Array, earlier: Int32Array, laterAt: number, earlierAt: number): Run {
  const shift = earlierAt - laterAt;
  let [start, end] = [laterAt, laterAt];
  while (start > 0 && later[start - 1] === earlier[start - 1 + shift]) start--;
  while (end < later.length && later[end] === earlier[end + shift]) end++;
  return { later: start, earlier: start + shift, length: end - start };
}

function overlap(later: Fingerprint, earlier: Fingerprint): { sharedMarks: number; run: Run } {
  let run = runThrough(later.words, earlier.words, 0, 0);
  let [sharedMarks, anchors, covered] = [0, 0, run.length];
  for (const [mark, laterAt] of later.marks) {
    const earlierAt = earlier.marks.get(mark);
    if (earlierAt === undefined) continue;
    sharedMarks++;
    if (laterAt < covered || earlierAt < 0 || anchors++ >= MOST_ANCHORS) continue;
    const found = runThrough(later.words, earlier.words, laterAt, earlierAt);
    covered = found.later + found.length;
    if (found.length > run.length) run = found;
  }
  return { sharedMarks, run };
}

function around(
  { text, starts }: Fingerprint,
  first: number,
  length: number,
): Record<Side, Edge> & { stretch: string } {
  const [start, end] = [starts[first] ?? 0, starts[first + length] ?? text.length];
  const reach = LONGEST_TYPED + 1;
  const stretch = text.slice(start, end);
  return {
    stretch,
    head: { outside: text.slice(0, start).trimStart().slice(-reach), inside: stretch.slice(0, 200) },
    tail: { outside: text.slice(end).trimEnd().slice(0, reach), inside: stretch.slice(-200) },
  };
}

function isIncidental(edge: Edge, side: Side, setting: Setting, other: Edge): boolean {
  if (setting === 'attachment') return edge.outside.trim() === '';
  if (isBlank(edge)) return true;
  if (setting === 'reply') return edge.outside.length <= LONGEST_TYPED && isSetOff(edge, side);
  return isTyped(edge, side, !isBlank(other));
}

/** A selection can start or stop in the middle of a word. */
function isCutWord(edge: Edge, side: Side, other: Edge): boolean {
  const [piece, whole] = [edge.outside.trim(), other.outside.trim()];
  return side === 'head' ? whole.endsWith(piece) : whole.startsWith(piece);
}

export function compare(later: Compared, earlier: Compared): Likeness | undefined {
  const [mine, theirs] = [later.fingerprint, earlier.fingerprint];
  if (mine.hash === theirs.hash) return { kind: 'same' };
  const { sharedMarks, run } = overlap(mine, theirs);

  if (run.length >= mine.words.length * MOSTLY) {
    const here = around(mine, run.later, run.length);
    const there = around(theirs, run.earlier, run.length);
    const nothingNew = (side: Side): boolean => isIncidental(here[side], side, later.setting, there[side]);
    const nothingLeftOut = (side: Side): boolean => isIncidental(there[side], side, earlier.setting, here[side]);
    const stretch = here.stretch.trimEnd();
    if (SIDES.every((side) => nothingNew(side) && nothingLeftOut(side))) return { kind: 'same', stretch };
    const unchanged = SIDES.every((side) => nothingNew(side) || isCutWord(here[side], side, there[side]));
    if (unchanged && run.length < theirs.words.length * EXCERPT_SHARE) return { kind: 'excerpt', stretch };
  }

  const mostlyTheSame = sharedMarks >= Math.max(mine.marks.size, theirs.marks.size) * MOSTLY;
  const grown = sharedMarks >= theirs.marks.size * NEARLY_WHOLE && mine.marks.size <= theirs.marks.size * MOST_GROWTH;
  return sharedMarks > 0 && (mostlyTheSame || grown) ? { kind: 'revised' } : undefined;
}
