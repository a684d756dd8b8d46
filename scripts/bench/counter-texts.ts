import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGES = join(import.meta.dirname, '../../node_modules');
const MEGABYTE = 1_000_000;

const read = (path: string): string => readFileSync(join(PACKAGES, path), 'utf8');

function compilerMessages(language: string): string {
  const messages = JSON.parse(read(`typescript/lib/${language}/diagnosticMessages.generated.json`)) as object;
  return Object.values(messages).join('\n');
}

function readmeParagraphs(): string {
  const readmes = readdirSync(PACKAGES).flatMap((name) =>
    name.startsWith('.') || !readdirSync(join(PACKAGES, name)).includes('README.md') ? [] : read(`${name}/README.md`),
  );
  const sentences = readmes.flatMap((readme) => readme.split('\n')).filter((line) => /^[A-Za-z]+ \w+ \w+ /.test(line));
  return [...new Set(sentences)].join('\n');
}

/** Text that people wrote, from the installed packages. None is repeated to make it longer. */
export function realTexts(): Record<string, string> {
  return {
    'English (READMEs)': readmeParagraphs().slice(0, MEGABYTE),
    'French (compiler messages)': compilerMessages('fr'),
    'Code (JavaScript)': read('typescript/lib/typescript.js').slice(2 * MEGABYTE, 3 * MEGABYTE),
    'Chinese, Japanese, Korean': ['zh-cn', 'ja', 'ko'].map(compilerMessages).join('\n'),
  };
}

/** A million UTF-16 units each, so at least a megabyte. */
export function hardTexts(): Record<string, string> {
  const noise = createHash('shake256', { outputLength: MEGABYTE }).update('counter').digest();
  const filled = (text: string): string => ''.padEnd(MEGABYTE - 1, text) + '.';
  const drawn = (draw: (byte: number, at: number) => string): string => filled(Array.from(noise, draw).join(''));
  return {
    'one letter': filled('a'),
    'one punctuation mark': filled('='),
    spaces: filled(' '),
    newlines: filled('\n'),
    'random letters': drawn((byte) => String.fromCharCode(0x61 + (byte % 26))),
    'rules of random length': drawn((byte) => (byte < 3 ? '=' : byte < 5 ? ' ' : '-')),
    'rules of 80, each different': drawn((byte, at) =>
      at % 81 < 72 ? '-' : at % 81 < 80 ? '!?;@'.charAt(byte % 4) : 'x',
    ),
    base64: filled(noise.toString('base64')),
    'random Han': drawn((byte, at) => String.fromCharCode(0x4e00 + byte * 64 + (at % 64))),
    emoji: drawn((byte) => String.fromCodePoint(0x1f400 + byte)),
    'combining marks': drawn((byte) => String.fromCharCode(0x300 + (byte % 0x70))),
  };
}
