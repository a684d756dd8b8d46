import type { Message } from '../conversation';
import { contentStems, contentWords, stemOf } from '../language/common-words';
import { findCue, hasCue } from '../language/cues';
import { textLanguage } from '../language/detect';
import { fieldsOf } from '../language/fields';
import { ownWords } from '../language/own-words';
import { fold, sentencesOf, splitWords } from '../language/text';

/** Fewer words than this are a short question, whatever it is about. */
const MIN_WORDS = 9;
const MIN_STEMS = 4;
/** Two subjects share a few words by chance. */
const MAX_SHARED = 0.25;
/** A chat with fewer distinct words than this has no subject yet. */
const MIN_CHAT_STEMS = 9;
/** One word of another field is often a detail of the same subject. */
const MIN_FIELD_WORDS = 2;
/** A pronoun among the first words has nothing in the draft to stand for. */
const OPENING_WORDS = 8;
const FIRST_MESSAGES = 6;
const LAST_MESSAGES = 40;
const PARTS_PER_MESSAGE = 6;
const SLICE_LENGTH = 3000;

function vocabularyOf(messages: Message[]): string[] {
  const sampled = [...messages.slice(0, FIRST_MESSAGES), ...messages.slice(FIRST_MESSAGES).slice(-LAST_MESSAGES)];
  const texts = sampled
    .flatMap((message) => message.parts.slice(0, PARTS_PER_MESSAGE))
    .map((part) => `${'name' in part ? part.name : ''} ${'text' in part ? part.text.slice(0, SLICE_LENGTH) : ''}`);
  return contentWords(texts.join('\n'));
}

function leansOnChat(request: string): boolean {
  const first = sentencesOf(request)[0] ?? '';
  const opening = first.split(' ').slice(0, OPENING_WORDS).join(' ');
  const pronoun = findCue('pronoun', first);
  if (hasCue('continues', first) || hasCue('presumes', first)) return true;
  return pronoun >= 0 && (pronoun < opening.length || first.endsWith('?') || hasCue('request', opening));
}

/** True only when the draft stands alone and is clearly about something else. New words alone do not make it so. */
export function isNewTopic(draft: string, messages: Message[]): boolean {
  const typed = ownWords(draft).slice(0, SLICE_LENGTH);
  const request = fold(typed);
  if (messages.length === 0 || hasCue('refersBack', request)) return false;
  const stems = [...contentStems(request)];
  if (stems.length < MIN_STEMS) return false;
  const isAnnounced = hasCue('changesSubject', request);
  if (!isAnnounced) {
    const language = textLanguage(typed);
    if (splitWords(request).length < MIN_WORDS || language === 'other' || leansOnChat(request)) return false;
  }

  const vocabulary = vocabularyOf(messages);
  const known = new Set(vocabulary.map(stemOf));
  const shared = stems.filter((stem) => known.has(stem)).length / stems.length;
  if (isAnnounced) return shared <= 2 * MAX_SHARED;
  if (shared > MAX_SHARED || known.size < MIN_CHAT_STEMS) return false;

  const chatFields = fieldsOf(vocabulary);
  const leading = Math.max(0, ...chatFields.values());
  // A long chat touches many fields in passing.
  const isOfChat = (field: string): boolean => (chatFields.get(field) ?? 0) > leading / 4;
  const draftFields = [...fieldsOf(contentWords(request))];
  if (draftFields.some(([field]) => isOfChat(field))) return false;
  const asks = request.includes('?') || hasCue('request', request) || hasCue('ownAffair', request);
  return asks && draftFields.some(([, words]) => words >= MIN_FIELD_WORDS);
}
