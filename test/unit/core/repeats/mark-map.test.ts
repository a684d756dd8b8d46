import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MarkMap } from '@/lib/core/repeats/mark-map';

it('behaves like a Map, in order of insertion, however much it grows', () => {
  const mark = fc.oneof(fc.nat(50), fc.nat(2 ** 30 - 1));
  fc.assert(
    fc.property(fc.array(fc.tuple(mark, fc.integer()), { size: 'large' }), mark, (pairs, probe) => {
      const [ours, plain] = [new MarkMap(), new Map(pairs)];
      for (const [key, value] of pairs) ours.set(key, value);
      expect([...ours.marks()].map((key) => [key, ours.get(key)])).toEqual([...plain]);
      expect(ours.get(probe)).toBe(plain.get(probe));
    }),
    { seed: 1 },
  );
});
