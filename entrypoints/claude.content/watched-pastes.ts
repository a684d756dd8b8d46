import { type Card, isCardOf, type WatchedRow } from '@/lib/core/page';
import type { Upload } from '@/lib/platform/tab-session';

export interface WatchedPaste extends Upload {
  text: string;
  /** The first row that can hold it. */
  fromRow: number;
}

/**
 * For each card, the paste that it shows. Versions of one document look alike, so when there are more of them than
 * cards, or fewer, we cannot tell which is which, and a card known by its preview is better than the wrong text.
 */
export function pastesOf(cards: Card[], pastes: WatchedPaste[]): (WatchedPaste | undefined)[] {
  const fits = (card: Card, { name, text }: WatchedPaste): boolean => isCardOf(card, { name, opening: text });
  return cards.map((card) => {
    const candidates = pastes.filter((paste) => fits(card, paste));
    const [first] = candidates;
    const alike = first ? cards.filter((other) => fits(other, first)) : [];
    const place = alike.indexOf(card);
    if (alike.length === candidates.length) return candidates[place];
    return alike.length < candidates.length && candidates.every(({ text }) => text === first?.text)
      ? candidates[place]
      : undefined;
  });
}

/** The row that these pastes were sent in, with their uploads named, or undefined when they have not been sent. */
export function sentWith(row: WatchedRow, pastes: WatchedPaste[]): WatchedRow | undefined {
  const waiting = pastes.filter(({ fromRow }) => fromRow <= row.index);
  if (row.role !== 'user' || row.pastes || waiting.length === 0) return undefined;
  return { ...row, pastes: pastesOf(row.cards, waiting).map((paste) => paste?.slot ?? null) };
}
