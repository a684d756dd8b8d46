/** A text as a row of word hashes, blind to line ends, wrapping, kinds of space or quote, and Unicode form. */
export interface Fingerprint {
  /** The text in NFC, which `starts` indexes. */
  text: string;
  words: Int32Array;
  starts: Int32Array;
  /** A sample of the text's five-word phrases, each with the position of its last word, or -1 when it recurs. */
  marks: Map<number, number>;
  /** Equal for two texts that are the same. */
  hash: string;
}

const SPACE = 1;
const LINE_END = 2;
/** Scripts written without spaces, where a line can wrap after any character. */
const STANDS_ALONE = 3;
const INVISIBLE = 4;
const TAB = 9;

const PHRASE_WORDS = 5;
/** One phrase in four is kept, chosen by its hash so that two copies keep the same ones. */
const SAMPLE_MASK = 3 << 8;
/** Minified code and base64 have no spaces, so a long word is cut, at a comma when there is one. */
const LONG_WORD = 16;
const LONGEST_WORD = 64;
const FNV_PRIME = 16777619;

const classes = new Uint8Array(65536);
const quotes = new Uint8Array(65536);
for (const character of ' \t\u00a0\u202f\u205f') classes[character.charCodeAt(0)] = SPACE;
for (const character of '\n\r\v\f\u0085\u2028\u2029') classes[character.charCodeAt(0)] = LINE_END;
for (const character of '\ufeff\u200b') classes[character.charCodeAt(0)] = INVISIBLE;
classes.fill(SPACE, 0x2000, 0x200b).fill(STANDS_ALONE, 0x0e00, 0x0f00).fill(STANDS_ALONE, 0x3001, 0xa000);
classes.fill(STANDS_ALONE, 0xff01, 0xff66)[0x3000] = SPACE;
for (const character of '‘’‚‛ʼ') quotes[character.charCodeAt(0)] = 39;
for (const character of '“”„‟«»') quotes[character.charCodeAt(0)] = 34;

/** Words are even and layout is odd, so that phrases can leave layout out and survive a re-indentation. */
const isLayout = (word: number): boolean => (word & 1) === 1;

function splitWords(text: string): Pick<Fingerprint, 'words' | 'starts'> {
  let words = new Int32Array((text.length >> 2) + 16);
  let starts = new Int32Array(words.length);
  let count = 0;
  const push = (word: number, start: number): void => {
    if (count === words.length) [words, starts] = [doubled(words), doubled(starts)];
    words[count] = word;
    starts[count++] = start;
  };
  let gapStart = 0;
  let indent = 0;
  let tabs = 0;
  let atLineStart = true;
  for (let at = 0; at < text.length;) {
    let code = text.charCodeAt(at);
    const kind = classes[code];
    if (kind === LINE_END) {
      atLineStart = true;
      indent = tabs = 0;
      gapStart = ++at;
    } else if (kind === SPACE || kind === INVISIBLE) {
      if (kind === SPACE && atLineStart) indent = Math.imul(indent + (code === TAB ? 2 : 1), FNV_PRIME);
      if (code === TAB) tabs++;
      at++;
    } else {
      // Several tabs in a row are empty cells of a table.
      if (count > 0 && (indent !== 0 || tabs > 1)) push(((indent + tabs) << 1) | 1, gapStart);
      const start = at;
      let hash = 0x811c9dc5 | 0;
      for (;;) {
        hash = Math.imul(hash ^ (code > 127 ? quotes[code] || code : code), FNV_PRIME);
        const previous = code;
        if (++at === text.length || kind === STANDS_ALONE) break;
        code = text.charCodeAt(at);
        if (classes[code] !== 0) break;
        if (at - start >= LONG_WORD && (previous === 44 || at - start === LONGEST_WORD)) {
          hash = ~hash;
          break;
        }
      }
      push((hash ^ (hash >>> 15)) << 1, start);
      atLineStart = false;
      indent = tabs = 0;
      gapStart = at;
    }
  }
  return { words: words.subarray(0, count), starts: starts.subarray(0, count) };
}

function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

export function fingerprint(source: string): Fingerprint {
  const text = source.normalize('NFC');
  const { words, starts } = splitWords(text);
  const marks = new Map<number, number>();
  const phrase = new Int32Array(8);
  let [high, low, rolling, seen] = [1, 2, 0, 0];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? 0;
    high = Math.imul(high ^ word, 0x9e3779b1) ^ (high >>> 15);
    low = Math.imul(low + word, 0x85ebca6b) ^ (low >>> 13);
    if (isLayout(word)) continue;
    // Each step rotates the phrase by one bit, so the word that leaves it has turned PHRASE_WORDS times.
    const leaving = phrase[(seen - PHRASE_WORDS) & 7] ?? 0;
    rolling = rotate(rolling, 1) ^ word ^ rotate(leaving, PHRASE_WORDS);
    phrase[seen++ & 7] = word;
    const mark = Math.imul(rolling, 0x9e3779b1) >>> 2;
    if (seen >= PHRASE_WORDS && (mark & SAMPLE_MASK) === 0) marks.set(mark, marks.has(mark) ? -1 : at);
  }
  return { text, words, starts, marks, hash: `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}` };
}

const rotate = (value: number, bits: number): number => (value << bits) | (value >>> (32 - bits));
