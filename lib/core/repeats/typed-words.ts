/** Tells the words that a user typed around an inline paste from a change to the pasted text itself. */

export type Side = 'head' | 'tail';

/** What stands outside the stretch that two texts share, and the shared text next to it. */
export interface Edge {
  outside: string;
  inside: string;
}

export const LONGEST_TYPED = 800;

const OPENERS =
  'please|here|hi|hello|thanks?|ok|okay|now|again|same|next|another|also|and now|can you|could you|would you|i need|i want|' +
  "i['’]d like|make|write|rewrite|summari[sz]e|give|explain|check|review|fix|translate|draft|create|list|tell|find|" +
  'using|based on|question|voici|voilà|revoici|bonjour|merci|maintenant|encore|même|pareil|autre|nouvelle|ensuite|' +
  "peux-tu|pouvez-vous|tu peux|je veux|je voudrais|je te|j['’]aimerais|j['’]ai besoin|fais|faites|refais|rédige|écris|" +
  'résume|donne|explique|vérifie|corrige|traduis|prépare|crée|relis|propose|à partir|avec ça';
const REQUEST = new RegExp(
  `(?:^|[.!?:] |\\n)(?:${OPENERS})(?![\\p{L}(_])|[?？]\\s*$|\\b(?:please|stp|svp)\\W*$|s['’]il (?:te|vous) plaît`,
  'iu',
);
const PERSONAL = /(?<![\p{L}.])(?:I|me|my|you|your|je|moi|mon|ma|mes|tu|ton)(?![\p{L}(])|[?？]/iu;
const CODE = /[;{}]\s*$|^\s*(?:\/\/|#|import |def |export |return )|\w\(.*\)|\s=\s/m;
const FENCE = /^[ \t]*(?:```|~~~|"""|---)\w*[ \t]*$/gm;

const gapOf = ({ outside, inside }: Edge, side: Side): string =>
  side === 'head' ? whitespaceBetween(outside, inside) : whitespaceBetween(inside, outside);

const whitespaceBetween = (left: string, right: string): string =>
  left.slice(left.trimEnd().length) + right.slice(0, right.length - right.trimStart().length);

/** The shared stretch can run on into typed words that two messages have in common, so take the whole line. */
function wholeLines({ outside, inside }: Edge, side: Side): string {
  return side === 'head' ? outside + (inside.split('\n')[0] ?? '') : (inside.split('\n').at(-1) ?? '') + outside;
}

export const isBlank = ({ outside }: Edge): boolean => outside.replace(FENCE, '').trim() === '';

/** Whether a blank line or a fence parts the edge from the shared stretch. */
export function isSetOff(edge: Edge, side: Side): boolean {
  const lines = edge.outside.trim().split('\n');
  return /\n\s*\n/.test(gapOf(edge, side)) || isBlank({ ...edge, outside: lines.at(side === 'head' ? -1 : 0) ?? '' });
}

/** `otherHasWords` is whether the text that this one is compared with also has words of its own on that side. */
export function isTyped(edge: Edge, side: Side, otherHasWords: boolean): boolean {
  if (edge.outside.length > LONGEST_TYPED) return false;
  const words = edge.outside.replace(FENCE, '').trim();
  const onItsOwnLine = gapOf(edge, side).includes('\n');
  if (side === 'head' && /[:：]$/.test(words) && !CODE.test(words)) return true;
  if (!onItsOwnLine) return REQUEST.test(otherHasWords ? wholeLines(edge, side).trim() : words);
  if (REQUEST.test(words)) return true;
  if (CODE.test(words)) return false;
  // A plain paragraph at the end may be an addition to the document, and calling that a duplicate would lose it.
  return PERSONAL.test(words) || (isSetOff(edge, side) && (side === 'head' || otherHasWords));
}

/** A long message without the request that opens or closes it. */
export function withoutRequest(message: string): string {
  let text = message.trim();
  const head = /^[^]{1,400}?(?:\n\s*\n|[:：][ \t]*\n)/.exec(text)?.[0];
  if (head && (REQUEST.test(head.trim()) || /[:：]\s*$/.test(head)) && !CODE.test(head)) text = text.slice(head.length);
  const lastBreak = text.lastIndexOf('\n\n');
  const tail = text.slice(lastBreak + 2);
  if (lastBreak > 0 && tail.length <= 400 && REQUEST.test(tail)) text = text.slice(0, lastBreak);
  return text.replace(/^\n+/, '');
}
