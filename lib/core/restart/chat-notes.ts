import { wordsOf, type Message } from '../conversation';
import { hasCue } from '../language/cues';
import { notesIn, type Note } from '../language/notes';
import { applyOverrides } from '../language/overrides';
import { ownWords } from '../language/own-words';
import { withReference } from '../language/reply-reference';
import { isAboutSummary } from './about-summary';

export interface ChatNotes {
  /** Oldest first, without repeats and without what was later replaced. */
  notes: Note[];
  /** The messages that hold the first and the latest request. */
  firstTurn?: number;
  latestTurn?: number;
}

/** Several times what any summary holds; it bounds the comparing and counting that follow. */
const MAX_NOTES = 160;
const MAX_REQUEST_NOTES = 30;

const heaviest = (notes: Note[], limit: number): Note[] =>
  [...notes].sort((a, b) => b.weight - a.weight || b.turn - a.turn).slice(0, limit);

/** Notes that differ only by their figures count as one kind, of which a few are enough. */
function withoutFloods(notes: Note[]): Note[] {
  const shapes = new Map<string, string[]>();
  const isFresh = ({ text, folded }: Note): boolean => {
    const shape = folded.replace(/\d+/g, '0');
    const seen = shapes.get(shape) ?? [];
    if (seen.length >= 3 || seen.includes(text)) return false;
    shapes.set(shape, [...seen, text]);
    return true;
  };
  return [...notes].reverse().filter(isFresh).reverse();
}

/** A cue made of words that the user repeats turn after turn is a habit of speech, not news. */
function weighedByRarity(notes: Note[]): Note[] {
  const uses = new Map<string, number>();
  for (const stem of notes.flatMap(({ stems }) => [...stems])) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return notes.map((note) => {
    const rare = [...note.stems].filter((stem) => (uses.get(stem) ?? 0) <= 3).length;
    return { ...note, weight: note.weight * (rare > 0 ? 0.8 + (0.2 * rare) / note.stems.size : 0.7) };
  });
}

/** What the user has said in the chat that may still matter. */
export function chatNotes(messages: Message[]): ChatNotes {
  const all = messages.flatMap((message, index) => {
    if (message.role !== 'user' || message.compaction || isAboutSummary(messages, index)) return [];
    const before = messages[index - 1];
    const reply = before?.role === 'assistant' ? wordsOf(before) : '';
    return notesIn(ownWords(wordsOf(message)), index + 1).map((note) => withReference(note, reply));
  });
  const requests = all.filter((note) => note.stems.size > 0 && !hasCue('nudge', note.folded));
  const firstTurn = (requests[0] ?? all[0])?.turn;
  const latestTurn = (requests.at(-1) ?? all.at(-1))?.turn;

  const first = all.filter(({ turn }) => turn === firstTurn);
  const others = weighedByRarity(withoutFloods(all.filter(({ turn }) => turn !== firstTurn)));
  const latest = others.filter(({ turn }) => turn === latestTurn);
  const kept = new Set([
    ...[first, latest].flatMap((notes) => [
      ...notes.slice(0, 2),
      ...notes.slice(-2),
      ...heaviest(notes, MAX_REQUEST_NOTES),
    ]),
    ...heaviest(others, MAX_NOTES),
  ]);
  return { notes: applyOverrides([...first, ...others].filter((note) => kept.has(note))), firstTurn, latestTurn };
}
