import fc from 'fast-check';
import { expect, it } from 'vitest';
import { imageTokens } from '@/lib/core/tokens/media';

it.each([
  [1000, 1000, 1296, 1296],
  [1920, 1080, 1560, 2691],
  [3840, 2160, 1560, 4784],
  [28, 29, 2, 2],
  [100_000, 1, 56, 92],
])('prices an image of %i by %i at %i on v3 and %i on v4.7', (width, height, v3, v47) => {
  expect([imageTokens(width, height, 'v3'), imageTokens(width, height, 'v4.7')]).toEqual([v3, v47]);
});

it.each([0, -5, NaN, Infinity])('gives no price to an image whose width is %d', (width) => {
  expect(imageTokens(width, 100, 'v4.7')).toBe(0);
});

it.each([
  ['v3', 1568],
  ['v4.7', 4784],
])('keeps any image on %s within %i tokens, whichever way up it is', (vocabulary, limit) => {
  const side = fc.integer({ min: 1, max: 20_000 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const tokens = imageTokens(width, height, vocabulary);
      expect(tokens).toBeGreaterThan(0);
      expect(tokens).toBeLessThanOrEqual(limit);
      expect(imageTokens(height, width, vocabulary)).toBe(tokens);
    }),
    { seed: 47 },
  );
});
