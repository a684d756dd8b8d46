import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

async function gzippedBytes(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(import.meta.dirname, '../../../../lib/core/tokens') },
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length;
}

it.each([
  ['the counter with both tables', 110_000, `export * from './count';`],
  ['the counter with v4.7 alone', 30_000, `export * from './counter'; export * from './tables/v4.7';`],
  ['the media formulas, which need no table,', 1000, `export * from './media';`],
])('keeps %s under %i bytes gzipped', async (_, limit, source) => {
  expect(await gzippedBytes(source)).toBeLessThan(limit);
});
