import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Vocabulary } from '@/lib/core/tokens/vocabulary';

const NATIVE_PACKAGE = '@oh-my-pi/pi-natives-linux-x64';
const PINNED_PACKAGES = [`${NATIVE_PACKAGE}@18.2.11`, 'ai-tokenizer@1.0.6', 'gpt-tokenizer@4.1.2'];
const ENCODINGS: Record<Vocabulary, string> = { v3: 'ClaudeV3', 'v4.7': 'ClaudeV47' };

export type Count = (text: string) => number;

export interface Reference {
  /** The native port of ctok, whose counts the tables reproduce. */
  counter: (vocabulary: Vocabulary) => Count;
  /** The tokens of o200k, cl100k and the vocabulary of Claude 2: text that is likely to hold pieces. */
  publicTokens: string[];
}

/** Installs the pinned packages in `folder` and loads them. npm refuses on anything but Linux x64. */
export function installReference(folder: string): Reference {
  execFileSync('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', ...PINNED_PACKAGES], {
    stdio: 'inherit',
  });
  const load = createRequire(join(folder, 'package.json'));
  const native = load(NATIVE_PACKAGE) as { countTokens: (text: string, encoding: string) => number };
  const { claude } = load('ai-tokenizer/encoding') as { claude: { stringEncoder: Record<string, number> } };
  const ranks = (name: string) => (load(`gpt-tokenizer/bpeRanks/${name}`) as { default: unknown[] }).default;

  const tokens = [...ranks('o200k_base'), ...ranks('cl100k_base'), ...Object.keys(claude.stringEncoder)];
  return {
    counter: (vocabulary) => (text) => native.countTokens(text, ENCODINGS[vocabulary]),
    publicTokens: tokens.filter((token) => typeof token === 'string'),
  };
}
