import { wordsOf, type Message } from '../conversation';
import { hasCue } from '../language/cues';
import { chatLanguage } from '../language/detect';
import { ownWords } from '../language/own-words';
import { fold, proseOf } from '../language/text';
import { isSummaryRequest } from '../restart/summary-request';
import { ALLOWANCE, impliedAllowance, standingAllowance, statedAllowance } from './expected-length';
import { paddingOf } from './padding';

export interface VerboseReply {
  /** From 1. */
  message: number;
  tokens: number;
  reasons: ('long' | 'opening' | 'recap' | 'offers')[];
}

/** Below these sizes, in tokens, padding of several kinds or of one kind is not worth a mention. */
const MIN_PADDED_TOKENS = 60;
const MIN_ONCE_PADDED_TOKENS = 200;
/** A reply with less prose than this share is a deliverable: code or a table, with its notes. */
const MIN_PROSE_SHARE = 0.6;
/** A translation or a rewrite may run to this many times its source. */
const REWORK_GROWTH = 2;
/** In characters: a shorter source does not explain a reply of any size that we would mark. */
const MIN_SOURCE_LENGTH = 400;

/** What the chat so far says about the next reply. */
interface Expectation {
  allowance: number;
  standing?: number;
  /** The characters of the text that the reply may be a new version of. */
  reworked: number;
  /** The characters of the latest long text that the user brought, and of the latest reply. */
  source: number;
  reply: number;
}

function materialLength(message: Message): number {
  const lengths = message.parts.map((part) => {
    if (part.kind === 'text' || part.kind === 'document') return part.text.length;
    return ['preview', 'pdf', 'opaque', 'sandboxed', 'image'].includes(part.kind) ? Infinity : 0;
  });
  return lengths.reduce((sum, length) => sum + length, 0);
}

function afterRequest(before: Expectation, message: Message, isKnownLanguage: boolean): Expectation {
  const words = wordsOf(message);
  if (isSummaryRequest(words)) return { ...before, allowance: ALLOWANCE.asked };
  const request = fold(ownWords(words));
  const material = materialLength(message);
  const hasMaterial = material >= MIN_SOURCE_LENGTH;
  const source = hasMaterial ? material : before.source;
  if (!isKnownLanguage) {
    // In any language, a request with a round number may well be asking for that many words or items.
    const allowance = /\d[05](?!\d)/.test(request) ? ALLOWANCE.asked : ALLOWANCE.unknownLanguage;
    return { ...before, allowance, source, reworked: hasMaterial ? material : 0 };
  }
  const standing = standingAllowance(request) ?? before.standing;
  const implied = impliedAllowance(request, before.allowance);
  const usual = standing === ALLOWANCE.asked ? standing : Math.max(implied, hasMaterial ? ALLOWANCE.open : 0);
  const isRework =
    hasCue('rework', request) || (before.reworked > 0 && implied > ALLOWANCE.fact && !request.includes('?'));
  const reworked = isRework ? Math.max(source, hasMaterial ? 0 : before.reply) : 0;
  return { ...before, allowance: statedAllowance(request) ?? usual, standing, source, reworked };
}

function reasonsFor(
  reply: Message,
  tokens: number,
  expected: Expectation,
  isKnownLanguage: boolean,
): VerboseReply['reasons'] {
  if (tokens < MIN_PADDED_TOKENS || expected.allowance === ALLOWANCE.asked) return [];
  const text = wordsOf(reply);
  if (expected.reworked >= MIN_SOURCE_LENGTH && text.length <= REWORK_GROWTH * expected.reworked) return [];
  const prose = proseOf(text);
  const proseShare = prose.length / Math.max(1, text.length);
  const proseTokens = tokens * proseShare;
  const isDeliverable = proseShare < MIN_PROSE_SHARE || reply.parts.some((part) => part.kind === 'artifact');
  const didWork = isDeliverable || reply.parts.some((part) => part.kind === 'tool-call');
  const isLong = proseTokens > Math.max(expected.allowance, didWork ? ALLOWANCE.task : 0);
  const padding = isKnownLanguage && !isDeliverable ? paddingOf(prose) : [];
  if (isLong) return ['long', ...padding];
  return padding.length > 1 || proseTokens >= MIN_ONCE_PADDED_TOKENS ? padding : [];
}

/** `wordTokens[i]` is the token count of message i's text parts. */
export function findVerbose(messages: Message[], wordTokens: number[]): VerboseReply[] {
  const isKnownLanguage = chatLanguage(messages) !== 'other';
  const verbose: VerboseReply[] = [];
  // A reply whose request we have not seen cannot be judged.
  let expected: Expectation | undefined;
  messages.forEach((message, index) => {
    if (message.role === 'user') {
      expected = afterRequest(expected ?? { allowance: 0, reworked: 0, source: 0, reply: 0 }, message, isKnownLanguage);
    } else if (expected && messages[index - 1]?.role === 'user') {
      const tokens = wordTokens[index] ?? 0;
      const isSettled = message.interrupted !== 'streaming' && !message.compaction;
      const reasons = isSettled ? reasonsFor(message, tokens, expected, isKnownLanguage) : [];
      if (reasons.length > 0) verbose.push({ message: index + 1, tokens, reasons });
      expected.reply = materialLength(message);
    }
  });
  return verbose;
}
