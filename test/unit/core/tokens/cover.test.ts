import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cover } from '@/lib/core/tokens/cover';
import { buildTrie } from '@/lib/core/tokens/piece-trie';
import { CLOSE, FORMS, OPEN, TITLE, UPPER } from '@/lib/core/tokens/table';
import { encodePieces } from '@/scripts/token-table/encode';

const COSTS = new Uint8Array(128).fill(1).fill(3, 'c'.charCodeAt(0));

const letters = (maxLength) => fc.string({ unit: fc.constantFrom('a', 'b', 'c'), minLength: 1, maxLength });

function spelled(text, markers) {
  const mark = (marker, sign) => (markers & marker ? sign : '');
  return mark(TITLE, '^') + mark(UPPER, '!') + mark(OPEN, '<') + text + mark(CLOSE, '>');
}

/** Tries every way to cut the text, with markers written out as characters. */
function exhaustive(text, tokens) {
  if (text === '') return 0;
  const alone = (text[0] === 'c' ? 3 : 1) + exhaustive(text.slice(1), tokens);
  const starts = tokens.filter((token) => text.startsWith(token));
  return Math.min(alone, ...starts.map((token) => 1 + exhaustive(text.slice(token.length), tokens)));
}

it('finds as few tokens as an exhaustive search, for any vocabulary', () => {
  const vocabulary = fc.array(fc.tuple(letters(4), fc.integer({ min: 1, max: 255 })), { minLength: 1, size: 'medium' });
  fc.assert(
    fc.property(vocabulary, letters(8), fc.constantFrom(...FORMS), (entries, word, markers) => {
      const pieces = new Map(entries);
      const tokens = [...pieces].flatMap(([piece, forms]) =>
        FORMS.filter((_, bit) => forms & (1 << bit)).map((form) => spelled(piece, form)),
      );
      const units = Uint16Array.from(word, (letter) => letter.charCodeAt(0));
      expect(cover(buildTrie(encodePieces(pieces)), COSTS, units, 0, word.length, markers)).toBe(
        exhaustive(spelled(word, markers), tokens),
      );
    }),
    { seed: 47, numRuns: 2000 },
  );
});
