/**
 * Tells the words that a user typed around an inline paste from a change to the pasted text itself.
 * In doubt they are a change: calling a changed document a duplicate is the worse mistake.
 */
import { foldTypography } from '../changes/fold';
import { type Edge, isBlank, isFence, isSetOff, linesOutward, LONGEST_TYPED, opposite, type Side } from './edges';
import { introduces, isCode, isPersonal, isRequest, isSureRequest } from './request-cues';

const SENTENCE_BREAK = /(?<=[.!?:]) +|(?<=[。！？：])|\n/;
const GREETING = /^\p{L}+(?: Claude)? ?[,!.]?$/u;
const LONGEST_REQUEST = 400;
const LONGEST_PLAIN = 160;
/** A typed line runs on into the shared stretch only as far as two requests end alike. */
const LONGEST_SHARED = 200;

const join = (side: Side, outside: string, inside: string): string =>
  side === 'head' ? outside + inside : inside + outside;

/** The shared stretch can run on into typed words that two messages have in common: moves the edge to the line's end. */
function toLineEnd(edge: Edge): Edge {
  const { side, outside, gap, inside } = edge;
  if (gap.includes('\n')) return edge;
  const [line = '', ...others] = linesOutward(inside, opposite(side));
  const blanks = others.findIndex((other) => other.trim() !== '');
  if (line.length > LONGEST_SHARED || blanks < 0) return edge;
  const rest = side === 'head' ? others.slice(blanks) : others.slice(blanks).reverse();
  return {
    side,
    outside: join(side, outside, join(side, gap, line)),
    gap: '\n'.repeat(blanks + 1),
    inside: rest.join('\n'),
  };
}

/** The sentence in which two texts stop being the same, and the shared text past it. */
function nearestSentence({ side, outside, gap, inside }: Edge): { sentence: string; document: string } {
  const pieces = join(side, outside, join(side, gap, inside)).split(SENTENCE_BREAK);
  const own = outside.split(SENTENCE_BREAK).filter(Boolean).length;
  const sentences = pieces.filter(Boolean);
  const at = side === 'head' ? own - 1 : sentences.length - own;
  const document = side === 'head' ? sentences.slice(at + 1) : sentences.slice(0, at);
  return { sentence: sentences[at]?.trim() ?? '', document: document.join('\n') };
}

const withoutNumbers = (sentence: string): string => sentence.replace(/\d+/g, '');

/** Whether the word next to the shared stretch is like those of "sheet 2" and "Q3:". */
function isSerialNumber({ side, outside }: Edge): boolean {
  return /^[(#]?(?:[QqVv]|n°)?\d{1,4}\P{L}{0,2}$/u.test(outside.split(/\s+/).at(side === 'head' ? -1 : 0) ?? '');
}

/** Whether two lines are one line edited, rather than two things said. */
function areAlike(one: string, other: string): boolean {
  const [mine, theirs] = [new Set(one.split(/\s+/)), new Set(other.split(/\s+/))];
  return [...mine].filter((word) => theirs.has(word)).length > Math.max(mine.size, theirs.size) / 2;
}

/** Lines that hold words, nearest first. A list belongs with the line that introduces it. */
function typedLines({ outside, side }: Edge): string[] {
  const lines = linesOutward(outside.replace(/\n[-*•] /g, ' '), side);
  return lines.map((line) => line.trim()).filter((line) => line && !isFence(line));
}

/**
 * Words with no sign of a request, as in a language that we do not know. Between a request and the paste they are an
 * addition to the document, and so is a whole sentence at its end.
 */
function couldBeTyped(line: string, further: string[], side: Side): boolean {
  if (line.length > LONGEST_PLAIN || isCode(line)) return false;
  return side === 'head'
    ? further.every((words) => GREETING.test(words))
    : further.length === 0 && !/[.。]$/.test(line);
}

/** `other` is the same edge of the text that this one is compared with. */
export function isTyped(edge: Edge, other: Edge): boolean {
  if (edge.outside.length > LONGEST_TYPED) return false;
  const { side } = edge;
  const otherHasWords = !isBlank(other);
  const asks = (words: string, document: string): boolean =>
    isRequest(words, document) ||
    isPersonal(words, document) ||
    (side === 'head' && introduces(words) && !document.split('\n').some(introduces));

  const whole = otherHasWords ? toLineEnd(edge) : edge;
  const { sentence, document } = nearestSentence(otherHasWords ? edge : { ...edge, gap: '\n' });
  const apart = isSetOff(whole);
  const endsLine = whole.gap.includes('\n');
  const isRenumbered = otherHasWords && withoutNumbers(sentence) === withoutNumbers(nearestSentence(other).sentence);
  const [line = '', ...further] = typedLines(whole);
  // In "Translate: Some words", the paste may begin right after the colon.
  const followsColon =
    side === 'head' &&
    /[:：] +\S/.test(linesOutward(whole.outside, side)[0] ?? '') &&
    !(apart && (!otherHasWords || isSetOff(toLineEnd(other))));
  // A numbered request stands apart from the paste or leads into it. Any other number is the document's.
  const standsOut = apart || introduces(line) || introduces(sentence) || isSureRequest(sentence);
  if (isRenumbered && !(standsOut && sentence.length <= LONGEST_PLAIN && isSerialNumber(edge))) return false;
  if (isRenumbered || !endsLine || followsColon) {
    return sentence.length <= LONGEST_REQUEST && asks(sentence, document);
  }

  if (asks(line, whole.inside) || (side === 'head' && introduces(line) && (apart || further.length === 0))) return true;
  if (!apart || !couldBeTyped(line, further, side)) return false;
  return otherHasWords ? !areAlike(line, typedLines(toLineEnd(other))[0] ?? '') : side === 'head';
}

/** A long message without the request that opens or closes it. What might belong to the document stays. */
export function withoutRequest(message: string): string {
  let text = message.trimEnd().replace(/^\s*\n/, '');
  const isCertain = (words: string, document: string): boolean =>
    isRequest(foldTypography(words), foldTypography(document));
  const head = /^[^]+?(?:\n\s*\n|[:：][ \t\r]*\n)/.exec(text.slice(0, LONGEST_REQUEST))?.[0];
  if (head && !isCode(head) && isCertain(head.trim(), text.slice(head.length, head.length + 2 * LONGEST_TYPED))) {
    text = text.slice(head.length).replace(/^\s*\n/, '');
  }
  const tail = /\n\s*\n((?:[^\n]|\n(?!\s*\n))+)$/.exec(text.slice(-LONGEST_REQUEST));
  const body = text.slice(0, text.length - (tail?.[0].length ?? 0));
  return tail?.[1] && isCertain(tail[1], body.slice(-2 * LONGEST_TYPED)) ? body.trimEnd() : text;
}
