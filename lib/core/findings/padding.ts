import { findCue, hasCue } from '../language/cues';
import { fold, isListItem, sentencesOf } from '../language/text';

export type Padding = 'opening' | 'recap' | 'offers';

const OPENING_LENGTH = 160;
const CLOSING_LENGTH = 1500;
/** One offer at the end is ordinary politeness. */
const MIN_OFFERS = 2;

function countOffers(lines: string[]): number {
  const lastProse = lines.map(isListItem).lastIndexOf(false);
  const from = lines.findIndex(
    (line, index) =>
      hasCue('offer', line) && (index >= lastProse - 1 || (line.endsWith(':') && lines.length - index <= 8)),
  );
  if (from < 0) return 0;
  const closing = lines.slice(from);
  const text = closing.join(' ');
  const choices = /, [^,.?]{3,120},? (?:or|ou) /.test(text.slice(findCue('offer', text))) ? MIN_OFFERS : 0;
  return Math.max(
    sentencesOf(text).filter((sentence) => hasCue('offer', sentence)).length,
    closing.filter(isListItem).length,
    choices,
  );
}

export function paddingOf(prose: string): Padding[] {
  const opening = fold(prose.slice(0, OPENING_LENGTH).trimStart().split('\n')[0] ?? '');
  const closing = prose
    .slice(-CLOSING_LENGTH)
    .split('\n')
    .map((line) => fold(line.replace(/^\* /, '- ')))
    .filter(Boolean);
  // A summary that comes first is the answer, not a recap of it.
  const hasRecap = closing.slice(1).some((line) => findCue('recap', line.replace(/^[^a-z-]+/, '')) === 0);
  const padding: Padding[] = [];
  if (hasCue('compliment', opening)) padding.push('opening');
  if (hasRecap) padding.push('recap');
  if (countOffers(closing.slice(1)) >= (padding.length > 0 ? 1 : MIN_OFFERS)) padding.push('offers');
  return padding;
}
