import type { Message } from '../conversation';
import { chatLanguage } from '../language/detect';
import { templatesFor } from '../language/templates';
import { clip } from '../language/text';
import { documentList } from './document-list';
import { notesOf, type Note } from './notes';

const MAX_TOKENS = 500;

export function localSummary(messages: Message[], documentNames: string[], count: (text: string) => number): string {
  const { summaryLabels, nothingNoted } = templatesFor(chatLanguage(messages));
  const notes = notesOf(messages);
  const lineOf = (note: Note): string =>
    note.turn === notes[0]?.turn ? 'first' : note.turn === notes.at(-1)?.turn ? 'latest' : note.kind;
  const content = (line: string): string =>
    line === 'documents'
      ? documentList(documentNames, 6)
      : notes
          .filter((note) => lineOf(note) === line)
          .map((note) => note.text)
          .join(' ');
  for (let length = 512; ; length /= 2) {
    const summary = Object.entries(summaryLabels)
      .map(([line, label]) => `${label} ${clip(content(line), length) || nothingNoted}`)
      .join('\n');
    if (count(summary) <= MAX_TOKENS || length === 1) return summary;
  }
}
