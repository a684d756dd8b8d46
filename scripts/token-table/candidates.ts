import { LETTER, PUNCTUATION, WHITESPACE } from '@/lib/core/tokens/table';

/** No word piece is longer than this. */
const MAX_LETTERS = 20;
/** Rules and indentation have pieces up to this long. */
const MAX_REPEAT = 128;

/** Strings that may be pieces. They come from public vocabularies and from repetition, never from test data. */
export class Candidates {
  readonly seeds = new Set<string>();
  private readonly followers = new Map<string, string[]>();
  private readonly leaders = new Map<string, string[]>();

  constructor(publicTokens: string[], kinds: number[]) {
    const runs = new Set([...publicTokens, ...repeats(kinds), ...allPairs()].flatMap((text) => splitRuns(text, kinds)));
    for (const run of runs) {
      const kind = kinds[run.charCodeAt(0)];
      if (kind === LETTER) {
        this.addSubstrings(run, MAX_LETTERS);
        for (const lower of splitRuns(run.toLowerCase(), kinds)) this.addSubstrings(lower, MAX_LETTERS);
      } else if (kind === PUNCTUATION || kind === WHITESPACE) {
        this.addSubstrings(run, MAX_REPEAT + 1);
      }
    }
    for (const pair of [...this.seeds].filter((seed) => seed.length === 2)) {
      append(this.followers, pair.charAt(0), pair.charAt(1));
      append(this.leaders, pair.charAt(1), pair.charAt(0));
    }
  }

  /** A known piece doubled, or lengthened at either end by a character that has been seen there. */
  grownFrom(piece: string): string[] {
    return [
      piece + piece,
      ...(this.followers.get(piece.slice(-1)) ?? []).map((follower) => piece + follower),
      ...(this.leaders.get(piece.charAt(0)) ?? []).map((leader) => leader + piece),
    ];
  }

  private addSubstrings(run: string, maxLength: number): void {
    for (let start = 0; start < run.length; start++) {
      const last = Math.min(run.length, start + maxLength);
      for (let end = start + 1; end <= last; end++) this.seeds.add(run.slice(start, end));
    }
  }
}

function append(lists: Map<string, string[]>, key: string, value: string): void {
  lists.set(key, [...(lists.get(key) ?? []), value]);
}

/** Alphabets small enough to try in pairs, whose pairs the public vocabularies list only in part. */
function allPairs(): string[] {
  const between = (first: number, last: number): string[] =>
    Array.from({ length: last - first + 1 }, (_, offset) => String.fromCharCode(first + offset));
  const western = [...between(0x21, 0x7e), ...between(0xa1, 0xbf), ...between(0x2010, 0x2027)];
  const kana = between(0x3041, 0x30fc);
  return [western, kana].flatMap((alphabet) => alphabet.flatMap((first) => alphabet.map((second) => first + second)));
}

function repeats(kinds: number[]): string[] {
  const doubled = kinds.map((_, unit) => String.fromCharCode(unit, unit));
  const ruleCharacters = kinds.flatMap((kind, unit) =>
    (kind === PUNCTUATION || kind === WHITESPACE) && unit < 0x2800 ? String.fromCharCode(unit) : [],
  );
  return [...doubled, ...ruleCharacters.map((character) => `\n${character.repeat(MAX_REPEAT)}`)];
}

function splitRuns(text: string, kinds: number[]): string[] {
  const runs = [];
  for (let start = 0, at = 1; at <= text.length; at++) {
    if (kinds[text.charCodeAt(at)] === kinds[text.charCodeAt(start)]) continue;
    runs.push(text.slice(start, at));
    start = at;
  }
  return runs;
}
