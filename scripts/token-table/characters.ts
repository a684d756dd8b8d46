import {
  BARE,
  DIGIT,
  DROPPED,
  LETTER,
  LIKE_APOSTROPHE,
  LIKE_QUOTE,
  LIKE_SPACE,
  PRICED_CODE_POINTS,
  PUNCTUATION,
  WHITESPACE,
} from '@/lib/core/tokens/table';
import { LONER, WALL, type Probe } from './probe';

const isSurrogate = (unit: number): boolean => unit >= 0xd800 && unit <= 0xdfff;

/** Kinds are measured too, so that counts do not depend on the Unicode version of Node or of a browser. */
export function measureKinds(probe: Probe): number[] {
  return Array.from({ length: 0x10000 }, (_, unit) =>
    isSurrogate(unit) ? BARE : measureKind(probe, String.fromCharCode(unit)),
  );
}

function measureKind(probe: Probe, character: string): number {
  const { count } = probe;
  if (/[0-9]/.test(character)) return DIGIT;
  if (/[ \t\n]/.test(character)) return WHITESPACE;
  if (/[!-/:-@[-`{-~]/.test(character)) return PUNCTUATION;

  const inWord = count(LONER + character + LONER);
  if (inWord === count(LONER + LONER)) return DROPPED;

  const actsLike = (other: string): boolean =>
    [`${LONER}_${LONER}`, `${LONER}_s`, `${LONER}___${LONER}`, `(_) _,`, `${LONER}[_]=_);`].every(
      (frame) => count(frame.replaceAll('_', character)) === count(frame.replaceAll('_', other)),
    );
  if (actsLike(' ')) return LIKE_SPACE;
  if (actsLike("'")) return LIKE_APOSTROPHE;
  if (actsLike('"')) return LIKE_QUOTE;

  // Anything but a letter splits the word, whose halves then need two more markers.
  if (inWord - count(LONER + LONER) < probe.nonLetters(character, 0) + 2) return LETTER;

  // A space is free after a word, but not after a wall, if what follows it has an opening marker.
  const spaced = ` ${character}${WALL}`;
  return count(WALL + spaced) - count(WALL) > probe.afterWord(spaced) ? PUNCTUATION : BARE;
}

export function measureCosts(probe: Probe, kinds: number[]): number[] {
  let cost = 1;
  return Array.from({ length: PRICED_CODE_POINTS }, (_, codePoint) => {
    const kind = kinds[codePoint] ?? BARE;
    const character = String.fromCodePoint(codePoint);
    // A character that normalising never lets through takes the cost before it, which keeps the runs long.
    const occurs = kind < DROPPED && !isSurrogate(codePoint) && character === character.normalize();
    if (occurs) cost = kind === LETTER ? probe.letters(character, 0) : probe.nonLetters(character, 0);
    return cost;
  });
}
