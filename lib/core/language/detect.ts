import { wordsOf, type Message, type Role } from '../conversation';
import { ENGLISH_WORDS, FRENCH_WORDS, OTHER_WORDS } from './common-words';
import { ownWords } from './own-words';
import { fold, proseOf, splitWords } from './text';

export type Language = 'en' | 'fr' | 'other';

const SAMPLED_MESSAGES = 24;
const SAMPLE_LENGTH = 600;
/** Fewer telling words than this ("ok", a file name) leave the question open. */
const ENOUGH_EVIDENCE = 2;
/** Running English or French has about three times this share of telling words. */
const MIN_TELLING_SHARE = 0.1;
const ENOUGH_WORDS = 12;

export function textLanguage(text: string): Language | undefined {
  const words = splitWords(fold(text));
  const among = (known: Set<string>): number => words.filter((word) => known.has(word)).length;
  const otherScript = (text.match(/[^\P{L}\p{Script=Latin}]/gu)?.length ?? 0) / 4;
  const [en, fr, other] = [among(ENGLISH_WORDS), among(FRENCH_WORDS), among(OTHER_WORDS) + otherScript];
  const best = Math.max(en, fr, other);
  if (best < ENOUGH_EVIDENCE || (en === fr && best === en))
    return words.length >= ENOUGH_WORDS && best === 0 ? 'other' : undefined;
  if (best < MIN_TELLING_SHARE * words.length) return 'other';
  return best === en ? 'en' : best === fr ? 'fr' : 'other';
}

function sample(messages: Message[], role: Role, read: (text: string) => string): string {
  return messages
    .filter((message) => message.role === role)
    .slice(-SAMPLED_MESSAGES)
    .map((message) => read(wordsOf(message)).slice(0, SAMPLE_LENGTH))
    .join('\n');
}

/** The language that the user has typed in lately, or failing that the one that Claude answers in. */
export function chatLanguage(messages: Message[]): Language {
  const typed = textLanguage(sample(messages, 'user', ownWords));
  if (typed === 'en' || typed === 'fr') return typed;
  const replied = textLanguage(sample(messages, 'assistant', (text) => proseOf(text.slice(0, 4 * SAMPLE_LENGTH))));
  return typed ?? replied ?? 'en';
}
