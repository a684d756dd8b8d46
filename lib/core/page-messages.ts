import type { Message, Part } from './conversation';
import type { Card, WatchedRow } from './page';
import type { Digest } from './repeats/digest';

/** What we know of a card beyond the page: its text if we watched the paste, or its digest if we did earlier. */
export type CardLookup = (row: WatchedRow, position: number) => string | Digest | undefined;

function cardPart({ kind, name, preview }: Card, known: string | Digest | undefined): Part {
  if (typeof known === 'string') return { kind: 'document', name, text: known };
  if (known || kind === 'paste') return { kind: 'preview', name, text: preview, seen: known };
  return { kind: 'opaque', name };
}

export function rowMessage(row: WatchedRow, lookUp: CardLookup): Message {
  const parts = row.cards.map((card, position) => cardPart(card, lookUp(row, position)));
  if (row.text) parts.push({ kind: 'text', text: row.text });
  return { id: row.key ?? '', role: row.role, parts, ...(row.streaming && { interrupted: 'streaming' }) };
}

/** Rows that were never mounted become empty messages, so that every message keeps its number. */
export function pageMessages(rows: WatchedRow[], lookUp: CardLookup): Message[] {
  const messages: Message[] = [];
  for (const row of rows) {
    while (messages.length < row.index) {
      const sameRole = (row.index - messages.length) % 2 === 0;
      messages.push({ id: '', role: sameRole === (row.role === 'user') ? 'user' : 'assistant', parts: [] });
    }
    messages.push(rowMessage(row, lookUp));
  }
  return messages;
}
