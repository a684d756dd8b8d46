import { TITLE, UPPER } from './table';

/** Shorter words in capitals are covered as they are written. */
const MIN_UPPER_LENGTH = 4;

const knownLowerCase = new Uint16Array(0x10000);

export function lowerCase(unit: number): number {
  return knownLowerCase[unit] || learnLowerCase(unit);
}

function learnLowerCase(unit: number): number {
  const lower = String.fromCharCode(unit).toLowerCase();
  // Turkish İ lowers to two characters, and the tokenizer leaves it alone.
  return (knownLowerCase[unit] = lower.length === 1 ? lower.charCodeAt(0) : unit);
}

/** TITLE or UPPER if the word is covered in lower case behind that marker, 0 if it is covered as written. */
export function caseMarker(units: Uint16Array, start: number, end: number, marksUpperCase: boolean): number {
  let capitals = 0;
  for (let at = start; at < end; at++) {
    const unit = units[at] ?? 0;
    if (lowerCase(unit) !== unit) capitals++;
    else if (at === start) return 0;
  }
  if (capitals === 1) return TITLE;
  return marksUpperCase && capitals === end - start && capitals >= MIN_UPPER_LENGTH ? UPPER : 0;
}
