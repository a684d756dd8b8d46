import { wordsOf, type Message } from '../conversation';
import { contentStems } from '../language/common-words';
import { hasCue } from '../language/cues';
import { ownWords } from '../language/own-words';
import { fold } from '../language/text';

export function isNewTopic(draft: string, messages: Message[]): boolean {
  const request = fold(ownWords(draft));
  if (messages.length === 0 || hasCue('refersBack', request)) return false;
  if (hasCue('changesSubject', request)) return true;
  if (hasCue('continues', request) || hasCue('pronoun', request)) return false;
  const known = contentStems(
    messages
      .slice(-40)
      .map((message) => wordsOf(message).slice(0, 2000))
      .join('\n'),
  );
  const stems = [...contentStems(request)];
  return stems.length >= 7 && !stems.some((stem) => known.has(stem));
}
