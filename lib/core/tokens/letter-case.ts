import { TITLE, UPPER } from './table';

/** Shorter words in capitals are covered as they are written. */
const MIN_UPPER_LENGTH = 4;

const knownLowerCase = new Uint16Array(0x10000);

export function lowerCase(unit: number): number {
  return knownLowerCase[unit] || learnLowerCase(unit);
}

function learnLowerCase(unit: number): number {
  const letter = String.fromCharCode(unit);
  const lower = letter.toLowerCase();
  // The tokenizer leaves alone the capitals that could not be restored, such as İ and ẞ.
  return (knownLowerCase[unit] = lower.toUpperCase() === letter ? lower.charCodeAt(0) : unit);
}

/** For a word that starts with a capital: the marker behind which it is covered in lower case, or else 0. */
export function caseMarker(capitals: number, length: number, marksUpperCase: boolean): number {
  if (capitals === 1) return TITLE;
  return marksUpperCase && capitals === length && length >= MIN_UPPER_LENGTH ? UPPER : 0;
}
