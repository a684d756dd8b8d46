import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Timing } from './counter-process';
import { hardTexts, realTexts } from './counter-texts';

const PROCESSES = 3;
const VOCABULARIES = ['v3', 'v4.7'];

const ours = (vocabulary: string): string =>
  `import { countTokens } from '../../lib/core/tokens/count';
   export const count = (text) => countTokens(text, '${vocabulary}');`;

const SOURCES = {
  process: `import './counter-process';`,
  v3: ours('v3'),
  'v4.7': ours('v4.7'),
  o200k: `import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
          export const count = (text) => countTokens(text, { disallowedSpecial: new Set() });`,
};

/** Times our counter and gpt-tokenizer's o200k, bundled and in fresh processes. Returns a Markdown table. */
export async function benchCounter(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'chatweight-bench-'));
  try {
    for (const [name, contents] of Object.entries(SOURCES)) {
      await build({
        stdin: { contents, resolveDir: import.meta.dirname },
        outfile: join(folder, `${name}.mjs`),
        bundle: true,
        minify: true,
        format: 'esm',
        platform: 'node',
      });
    }
    const heading = ['CPU time in a fresh process', 'o200k', ...VOCABULARIES];
    const rows = [heading, heading.map(() => '---'), ...realRows(folder), ...hardRows(folder)];
    return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function realRows(folder: string): string[][] {
  const compared = (label: string, text: string, measure: keyof Timing): string[] => {
    const peer = median(folder, 'o200k', text, measure);
    const cells = VOCABULARIES.map((vocabulary) => median(folder, vocabulary, text, measure));
    return [label, milliseconds(peer), ...cells.map((time) => `${milliseconds(time)} (${(peer / time).toFixed(1)}×)`)];
  };
  return [
    compared('Start-up', '', 'startUp'),
    ...Object.entries(realTexts()).flatMap(([name, text]) => [
      compared(`${name}, ${Math.round(Buffer.byteLength(text) / 1000)} kB: first pass`, text, 'firstPass'),
      compared(`${name}: later pass`, text, 'laterPass'),
    ]),
  ];
}

/** o200k is left out, as it takes minutes on some of these. */
function hardRows(folder: string): string[][] {
  return Object.entries(hardTexts()).map(([name, text]) => [
    `1M characters: ${name}`,
    '',
    ...VOCABULARIES.map((vocabulary) => milliseconds(median(folder, vocabulary, text, 'firstPass'))),
  ]);
}

function median(folder: string, counter: string, text: string, measure: keyof Timing): number {
  const textPath = join(folder, 'text.txt');
  writeFileSync(textPath, text);
  const counterUrl = pathToFileURL(join(folder, `${counter}.mjs`)).href;
  const command = [join(folder, 'process.mjs'), counterUrl, textPath, measure === 'laterPass' ? 'repeat' : 'once'];
  const times = Array.from({ length: PROCESSES }, () => {
    const timing = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' })) as Timing;
    return timing[measure];
  });
  return times.sort((a, b) => a - b)[PROCESSES >> 1] ?? NaN;
}

const milliseconds = (time: number): string => `${time.toFixed(1)} ms`;
