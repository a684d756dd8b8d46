import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countTokens } from '@/lib/core/tokens/count';
import { Counter } from '@/lib/core/tokens/counter';
import { table } from '@/lib/core/tokens/tables/v4.7';

// The counts, for v3 then v4.7, are those of the reference counter that the tables are measured from.
const KNOWN = [
  ['English', 'The garden needs water twice a week, and more in August.', 13, 16],
  ['French', 'Aujourd’hui, l’équipe prépare une fiche : « Mieux manger l’été », sur 20\u00a0m².', 32, 40],
  ['contractions', "It's late, we'll stop; they've 'quoted' what I'd said.", 19, 24],
  ['case', 'NASA and the WHO met McAllister in İzmir, GROẞE Überraschung.', 24, 30],
  ['code', 'function add(a, b) {\n\treturn a + b; // sum\n}\n\n    x === y && z => [1, 2];', 33, 34],
  ['a Markdown table', '| Plat | kcal |\n|---|---:|\n| **Soupe** | 1234567 |', 29, 31],
  ['Windows line ends', 'one\r\ntwo\r\n\r\nthree\r\n', 5, 5],
  ['Chinese, Japanese and Korean', '今天天气很好。これはテストです。오늘은 날씨가 좋다', 27, 27],
  ['Russian, Arabic, Hindi and Thai', 'Доброе утро صباح الخير ٢٠٢٧ नमस्ते दुनिया สวัสดีตอนเช้า', 46, 46],
  ['emoji', 'Bravo 🎉🎉 ❤️ 👩‍🍳 🇫🇷 𠀀', 36, 37],
  ['a special token', 'before <|endoftext|> after', 9, 10],
  ['lone surrogates', 'a\ud800 b \udc00\ud800c', 8, 8],
  ['a leading digit', '3 pommes', 5, 6],
  ['a leading space', ' pomme', 2, 3],
  ['a leading indent', '  pomme', 3, 4],
  ['a leading no-break space', '\u00a0pomme', 3, 4],
  ['a trailing space', 'pomme ', 3, 4],
  ['only newlines', '\n\n\n', 1, 1],
  ['control characters', 'po\u0007mme\u0000verte', 4, 5],
  ['a rule', '='.repeat(80), 3, 6],
];

const KNOWN_LONG = [
  ['one letter', 'a', 66669, 200001],
  ['one punctuation mark', '=', 3127, 12502],
  ['spaces', ' ', 12502, 12502],
  ['newlines', '\n', 1565, 6252],
  ['digits', '7', 66669, 66669],
  ['Han', '中', 200002, 200002],
  ['emoji', '😀', 400002, 400002],
  ['combining marks', '\u0316\u0301', 600002, 600002],
];

const SEEDED = { seed: 47, numRuns: 300 };
const fragment = fc.constantFrom(...`l the The THEN s ll é É ' ’ " . ( -- 1 中 。 😀`.split(' '), ' ', ' ', '\n', '\t');
const tricky = fc.array(fragment, { minLength: 1, maxLength: 30 }).map((fragments) => fragments.join(''));
const anyUnits = fc.array(fc.nat(0xffff), { minLength: 1 }).map((units) => String.fromCharCode(...units));
const anyText = fc.oneof(tricky, anyUnits, fc.string({ unit: 'grapheme', minLength: 1 }));

describe('known counts', () => {
  it.each(KNOWN)('counts %s as the reference does', (_, text, v3, v47) => {
    expect([countTokens(text, 'v3'), countTokens(text, 'v4.7')]).toEqual([v3, v47]);
  });

  it.each(KNOWN_LONG)('counts a run of 200,000 of %s to within a token', (_, unit, v3, v47) => {
    const text = `x${unit.repeat(200_000)}x`;
    expect(Math.abs(countTokens(text, 'v3') - v3)).toBeLessThanOrEqual(1);
    expect(Math.abs(countTokens(text, 'v4.7') - v47)).toBeLessThanOrEqual(1);
  });

  it('straightens curly quotes on v3 only, and guillemets on neither', () => {
    expect(countTokens('f(“it’s”);', 'v3')).toBe(countTokens(`f("it's");`, 'v3'));
    expect(countTokens('f(“it’s”);', 'v4.7')).toBeGreaterThan(countTokens(`f("it's");`, 'v4.7'));
    expect(countTokens('f(«a«);', 'v3')).toBeGreaterThan(countTokens('f("a");', 'v3'));
    expect(countTokens('f(«a«);', 'v4.7')).toBeGreaterThan(countTokens('f("a");', 'v4.7'));
  });
});

describe.each(['v3', 'v4.7'])('any text on %s', (vocabulary) => {
  const count = (text) => countTokens(text, vocabulary);
  const always = (...parts) => fc.assert(fc.property(...parts), SEEDED);

  it('costs nothing when empty', () => {
    expect(count('')).toBe(0);
  });

  it('costs a whole number of tokens, from one to its bytes with their markers', () => {
    always(anyText, (text) => {
      expect(Number.isInteger(count(text))).toBe(true);
      expect(count(text)).toBeGreaterThan(0);
      expect(count(text)).toBeLessThanOrEqual(Buffer.byteLength(text.normalize()) + 3 * text.length + 1);
    });
  });

  it('costs the same in any Unicode form, with any line ends, and with trailing newlines', () => {
    always(anyText, (text) => {
      expect(count(text.normalize('NFD'))).toBe(count(text));
      expect(count(`${text.replaceAll('\n', '\r\n')}\n\n`)).toBe(count(text));
    });
  });

  it('costs the sum of its parts when cut at a space between words', () => {
    always(anyText, anyText, (left, right) => {
      expect(count(`${left}fin suite${right}`)).toBe(count(`${left}fin`) + count(`suite${right}`));
    });
  });
});

describe('the memo', () => {
  it('gives the counts of a counter that has seen nothing', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(countTokens(text, 'v4.7')).toBe(new Counter(table).count(text));
      }),
      SEEDED,
    );
  });

  it('gives the same counts in either order, with more words than it holds', () => {
    const words = fc.sample(fc.nat(), { seed: 47, numRuns: 150_000, unbiased: true }).map(spell);
    const [forward, backward] = [new Counter(table), new Counter(table)];
    const counts = words.map((word) => forward.count(word));
    const reversed = words.toReversed().map((word) => backward.count(word));
    expect(reversed.toReversed()).toEqual(counts);
  });
});

function spell(number) {
  return number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
}
