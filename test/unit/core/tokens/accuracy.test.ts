import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { countTokens } from '@/lib/core/tokens/count';
import { sharedPath } from '@/test/fixtures/shared';

/** Below this, one token of doubt about a message's framing is already several percent. */
const MIN_TOKENS = 20;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const meanError = (rows) => mean(rows.map((row) => Math.abs(row.error)));

function scored(file, vocabulary) {
  return readFileSync(sharedPath('tokens', file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((row) => row.family === vocabulary && row.tokens >= MIN_TOKENS)
    .map((row) => ({ ...row, error: (100 * (countTokens(row.text, vocabulary) - row.tokens)) / row.tokens }));
}

describe.skipIf(!existsSync(sharedPath('tokens'))).each(['v3', 'v4.7'])('error in percent on %s', (vocabulary) => {
  it.each(['dev.jsonl', 'silver-dev.jsonl'])('is small, unbiased and even across kinds of text in %s', (file) => {
    const rows = scored(file, vocabulary);
    const sorted = rows.map((row) => Math.abs(row.error)).sort((a, b) => a - b);
    expect(meanError(rows)).toBeLessThanOrEqual(0.25);
    expect(sorted[Math.ceil(0.95 * sorted.length) - 1]).toBeLessThanOrEqual(1.5);
    expect(Math.abs(mean(rows.map((row) => row.error)))).toBeLessThanOrEqual(0.2);
    for (const kind of new Set(rows.map((row) => row.kind))) {
      expect(meanError(rows.filter((row) => row.kind === kind)), kind).toBeLessThanOrEqual(0.5);
    }
  });

  it('is at most 0.1 on French', () => {
    const french = scored('silver-dev.jsonl', vocabulary).filter((row) => row.lang === 'fr');
    expect(meanError(french)).toBeLessThanOrEqual(0.1);
  });
});
