// The format of the generated tables, shared by the counter and by the script that writes them.

// Kinds of character. A run is a stretch of one kind.
export const LETTER = 1;
/** Also symbols, digits other than ASCII, and the marks that split a word, such as viramas. */
export const PUNCTUATION = 2;
export const WHITESPACE = 3;
export const DIGIT = 4;
/** Han, Hangul, CJK punctuation and anything above U+FFFF: priced one character at a time. */
export const BARE = 5;
// Normalising removes or replaces the kinds from here on.
export const DROPPED = 6;
export const LIKE_SPACE = 7;
export const LIKE_APOSTROPHE = 8;
export const LIKE_QUOTE = 9;

// Markers around a run. Each costs a token unless a piece takes it in.
export const CLOSE = 1;
export const OPEN = 2;
/** The word is capitalised and is covered in lower case. Comes only with OPEN, as does UPPER. */
export const TITLE = 4;
export const UPPER = 8;

/** The combinations of markers that a piece can take in. Bit `i` of a piece's forms stands for entry `i`. */
export const FORMS = [
  0,
  CLOSE,
  OPEN,
  OPEN | CLOSE,
  TITLE | OPEN,
  TITLE | OPEN | CLOSE,
  UPPER | OPEN,
  UPPER | OPEN | CLOSE,
];

/** After a lone apostrophe these join it, and have no opening marker. */
export const CONTRACTIONS = ['s', 't', 'd', 'm', 're', 've', 'll'];

/** Costs are listed for code points below this. The rest cost one token for each of their four UTF-8 bytes. */
export const PRICED_CODE_POINTS = 0x20000;

/** Small numbers are stored as the character of this code plus the number. */
export const NUMBER_BASE = 0x28;

/** Ends each entry of `tails`. Normalising drops it, so no piece holds it. */
export const TAIL_END = 0x7f;

export interface Table {
  /** Whether a word in capitals gets the UPPER marker. */
  marksUpperCase: boolean;
  /** The kind of each UTF-16 unit, as pairs of a length and a value. */
  kinds: number[];
  /** What each code point costs when no piece covers it, as pairs of a length and a value. */
  costs: number[];
  /** For each piece, in sorted order: how many characters it shares with the one before. */
  shared: string;
  /** For each piece: the characters after the shared ones. */
  tails: string;
  /** For each piece: the forms in which it is one token. */
  forms: string;
  /** How many characters the tails hold in all, ends excluded. */
  tailCharacters: number;
}

export function expandRuns(runs: number[], size: number): Uint8Array {
  const values = new Uint8Array(size);
  for (let run = 0, start = 0; run < runs.length; run += 2) {
    const end = start + (runs[run] ?? 0);
    values.fill(runs[run + 1] ?? 0, start, end);
    start = end;
  }
  return values;
}
