import { CLOSE, OPEN, TITLE, UPPER } from '@/lib/core/tokens/table';
import type { Count } from './reference';

/** An old Cyrillic letter that is in no piece, so it extends a word without changing how the rest is covered. */
export const LONER = 'ѫ';
const CAPITAL_LONER = LONER.toUpperCase();

/** A Han character: it ends any other run, and has no markers. */
export const WALL = '龘';

/** Asks the reference counter what some text costs, by setting it between neighbours whose own cost is known. */
export class Probe {
  readonly marksUpperCase: boolean;
  /** The cost of LONER with one of its two markers. */
  private readonly halfWord: number;
  private readonly capitalEnding: number;
  private readonly word: number;
  private readonly wall: number;

  constructor(readonly count: Count) {
    this.word = count(LONER);
    this.halfWord = this.word - 1;
    this.capitalEnding = count(LONER + CAPITAL_LONER) - this.halfWord;
    this.wall = count(LONER + WALL) - this.word;
    // Without a marker, capitals cost what lower case does, since neither is in any piece.
    this.marksUpperCase = count(CAPITAL_LONER.repeat(4)) > count(LONER.repeat(4));
  }

  /** The cost of letters with these markers. With TITLE or UPPER, `letters` is written in that case. */
  letters(letters: string, markers: number): number {
    const { count, halfWord } = this;
    if (!(markers & OPEN)) {
      return markers & CLOSE ? count(LONER + letters) - halfWord : count(LONER + letters + LONER) - 2 * halfWord;
    }
    if (markers & CLOSE) return count(letters);
    if (markers & TITLE) return count(letters + LONER) - halfWord;
    if (markers & UPPER) return count(letters + CAPITAL_LONER) - halfWord;
    // Mixed case keeps any capitals in `letters` as they are written.
    return count(letters + LONER + CAPITAL_LONER) - (halfWord - 1) - this.capitalEnding;
  }

  /** The cost of anything but letters. Only punctuation can be given markers, which spaces bring about. */
  nonLetters(text: string, markers: number): number {
    const before = markers & OPEN ? `${LONER} ` : LONER + WALL;
    const after = markers & CLOSE ? ` ${LONER}` : WALL;
    const neighbours = this.word + (markers & OPEN ? 0 : this.wall) + (markers & CLOSE ? this.word : this.wall);
    return this.count(before + text + after) - neighbours;
  }

  /** The cost that `text` adds right after a word. */
  afterWord(text: string): number {
    return this.count(LONER + text) - this.word;
  }
}
