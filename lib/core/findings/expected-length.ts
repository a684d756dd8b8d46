import { cueSource, hasCue } from '../language/cues';
import { sentencesOf } from '../language/text';

/** The most tokens of prose that each kind of request calls for: about twice a full answer. */
export const ALLOWANCE = { brief: 250, fact: 400, open: 900, task: 1500, unknownLanguage: 1000, asked: Infinity };

const TOKENS_PER_ASKED_WORD = 4;
const MIN_ASKED_WORDS = 300;
const MIN_ASKED_ITEMS = 5;
/** In characters: a longer question carries detail that the answer has to deal with. */
const SHORT_QUESTION_LENGTH = 160;

const NUMBER = String.raw`(\d{1,3}(?:[ ,.]\d{3})|\d{1,6}k?|${cueSource('manyWords')})`;
const amountOf = (unit: string): RegExp => new RegExp(String.raw`\b${NUMBER}[ -](?:[a-z'-]{1,20} ){0,2}?${unit}\b`);
const WORDS = amountOf(cueSource('smallUnit'));
const PAGES = amountOf(cueSource('largeUnit'));
const ITEMS = amountOf(cueSource('itemUnit'));

/** A number in words counts as large: small ones are not among the cues. */
function amount(pattern: RegExp, request: string): number {
  const number = pattern.exec(request)?.[1];
  if (number === undefined) return 0;
  return /^\d/.test(number) ? Number(number.replace('k', '000').replace(/\D/g, '')) : Infinity;
}

/** The length that a folded request states, if it states one. */
export function statedAllowance(request: string): number | undefined {
  const words = amount(WORDS, request);
  if (words >= MIN_ASKED_WORDS || amount(ITEMS, request) >= MIN_ASKED_ITEMS) return ALLOWANCE.asked;
  if (words > 0) return Math.max(ALLOWANCE.brief, words * TOKENS_PER_ASKED_WORD);
  const isBrief = hasCue('wantsBrevity', request);
  if (!isBrief && (hasCue('wantsLength', request) || amount(PAGES, request) > 1)) return ALLOWANCE.asked;
  if (isBrief) return hasCue('produce', request) || hasCue('rework', request) ? ALLOWANCE.open : ALLOWANCE.brief;
  return undefined;
}

/** The length that the user asks of every reply from here on. */
export function standingAllowance(request: string): number | undefined {
  const rules = sentencesOf(request).filter((sentence) => hasCue('standing', sentence));
  return rules
    .map(statedAllowance)
    .filter((allowance) => allowance !== undefined)
    .at(-1);
}

/** What a request that states no length calls for. `previous` is what the one before it did. */
export function impliedAllowance(request: string, previous: number): number {
  const produces = hasCue('produce', request);
  if (produces && hasCue('longForm', request)) return ALLOWANCE.asked;
  const isQuestion = (request.includes('?') || hasCue('asksQuestion', request)) && !hasCue('request', request);
  if (!isQuestion) {
    // "Go on", "same for the next one" and "change the ending" are the same job as the request before.
    const isSameJob = !hasCue('openQuestion', request);
    return Math.max(produces || !request ? ALLOWANCE.task : ALLOWANCE.open, isSameJob ? previous : 0);
  }
  const isOpen = hasCue('openQuestion', request) || request.length > SHORT_QUESTION_LENGTH;
  return isOpen || hasCue('continues', request) ? ALLOWANCE.open : ALLOWANCE.fact;
}
