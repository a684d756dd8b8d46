import { NUMBER_BASE, TAIL_END, type Table } from '@/lib/core/tokens/table';

export function encodeRuns(values: number[]): number[] {
  const runs = [];
  for (let start = 0, at = 1; at <= values.length; at++) {
    if (values[at] === values[start]) continue;
    runs.push(at - start, values[start] ?? 0);
    start = at;
  }
  return runs;
}

/** Like data stays together in three strings, because that compresses best. */
export function encodePieces(
  pieces: Map<string, number>,
): Pick<Table, 'shared' | 'tails' | 'forms' | 'tailCharacters'> {
  const encoded = { shared: '', tails: '', forms: '', tailCharacters: 0 };
  let previous = '';
  for (const [piece, forms] of [...pieces].sort(([a], [b]) => (a < b ? -1 : 1))) {
    let shared = 0;
    while (piece[shared] === previous[shared]) shared++;
    encoded.shared += String.fromCharCode(NUMBER_BASE + shared);
    encoded.tails += piece.slice(shared) + String.fromCharCode(TAIL_END);
    encoded.forms += String.fromCharCode(NUMBER_BASE + forms);
    encoded.tailCharacters += piece.length - shared;
    previous = piece;
  }
  return encoded;
}

export function tableModule(table: Table): string {
  return [
    '// Written by `npm run token-table`: do not edit. Credits and licences are in public/notices/token-table.txt.',
    "import type { Table } from '../table';",
    '',
    'export const table: Table = {',
    ...Object.entries(table).map(([name, value]) => `  ${name}: ${JSON.stringify(value)},`),
    '};',
    '',
  ].join('\n');
}
