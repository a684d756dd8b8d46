import { wordsOf, type Message } from '../conversation';
import { contentStems } from '../language/common-words';
import { hasCue, withoutCue } from '../language/cues';
import { ownWords } from '../language/own-words';
import { fold, sentencesOf } from '../language/text';
import { workingMessages } from './working-messages';

export type NoteKind = 'fact' | 'decision' | 'constraint' | 'correction' | 'deadEnd';

export interface Note {
  text: string;
  kind: NoteKind;
  turn: number;
  isStanding: boolean;
  stems: Set<string>;
}

export function notesOf(messages: Message[]): Note[] {
  return workingMessages(messages).flatMap(({ message, number }) =>
    (message.role === 'user' ? sentencesOf(ownWords(wordsOf(message))) : []).flatMap((text) => {
      const folded = fold(text);
      if (!/\p{L}/u.test(withoutCue('courtesy', folded))) return [];
      const isStanding = hasCue('standing', folded);
      const kind = (['deadEnd', 'correction', 'decision', 'constraint'] as const).find((name) => hasCue(name, folded));
      return [
        {
          text,
          kind: kind ?? (isStanding ? 'constraint' : 'fact'),
          turn: number,
          isStanding,
          stems: contentStems(text),
        },
      ];
    }),
  );
}
