import { caseMarker, lowerCase } from '@/lib/core/tokens/letter-case';
import { CLOSE, CONTRACTIONS, FORMS, LETTER, OPEN, TITLE, UPPER, WHITESPACE } from '@/lib/core/tokens/table';
import type { Candidates } from './candidates';
import type { Probe } from './probe';

/** Each piece with the forms in which it is one token. */
export function findPieces(probe: Probe, kinds: number[], candidates: Candidates): Map<string, number> {
  const pieces = new Map<string, number>();
  // A set's iterator also visits what is added on the way, so the search ends when no piece grows any further.
  const queue = new Set(candidates.seeds);
  for (const text of queue) {
    if (text !== text.normalize()) continue;
    const kind = kinds[text.charCodeAt(0)];
    const forms = FORMS.reduce((bits, markers, bit) => bits | (Number(isPiece(probe, text, kind, markers)) << bit), 0);
    if (forms === 0) continue;
    pieces.set(text, forms);
    for (const grown of candidates.grownFrom(text)) queue.add(grown);
  }
  for (const contraction of CONTRACTIONS.map((ending) => `'${ending}`)) {
    if (probe.afterWord(contraction) === 1) pieces.set(contraction, 1 << FORMS.indexOf(CLOSE));
  }
  return pieces;
}

function isPiece(probe: Probe, text: string, kind: number | undefined, markers: number): boolean {
  // The costs of characters already cover this.
  if (text.length === 1 && markers === 0) return false;
  const letterCase = markers & (TITLE | UPPER);
  if (kind !== LETTER) {
    return !(kind === WHITESPACE ? markers : letterCase) && probe.nonLetters(text, markers) === 1;
  }

  const written = letterCase ? inCase(text, letterCase) : text;
  if (written === undefined) return false;
  // Unless the probe forces it, the reference decides on the case marker, and it must be the one asked about.
  const forcesCase = !letterCase && markers !== (OPEN | CLOSE);
  return (forcesCase || markerOf(written, probe) === letterCase) && probe.letters(written, markers) === 1;
}

function inCase(lower: string, letterCase: number): string | undefined {
  const written = letterCase === UPPER ? lower.toUpperCase() : lower.charAt(0).toUpperCase() + lower.slice(1);
  return written.toLowerCase() === lower ? written : undefined;
}

function markerOf(word: string, probe: Probe): number {
  const isCapital = word.split('').map((letter) => lowerCase(letter.charCodeAt(0)) !== letter.charCodeAt(0));
  return isCapital[0] ? caseMarker(isCapital.filter(Boolean).length, word.length, probe.marksUpperCase) : 0;
}
