/** Signs that a sentence was typed to Claude, in English and French. */

const opening = (words: string): RegExp => new RegExp(`(?:^|[.!?:] |^\\p{L}+, )(?:${words})(?![\\p{L}\\d(_=-])`, 'imu');

const ADDRESS =
  "please|here(?:'s| is| are| it is)|can you|could you|would you|i need|i want|i'd like|summari[sz]e|rewrite|translate|" +
  "proofread|voici|voilà|revoici|peux-tu|pourrais-tu|pouvez-vous|tu peux|je veux|je voudrais|je te|j'aimerais|" +
  "j'ai besoin|fais|refais|rédige|écris|résume|explique|vérifie|corrige|traduis|relis";
const ORDER =
  'hi|hello|thanks?|ok|okay|now|again|same|next|another|also|and now|make|write|give|explain|check|review|fix|draft|' +
  'create|list|tell|find|using|based on|question|bonjour|merci|maintenant|et maintenant|encore|même|pareil|autre|' +
  'nouvelle|ensuite|faites|donne|prépare|crée|propose|à partir|avec ça';

/** Documents seldom speak like this. */
const SURE = [opening(ADDRESS), /\b(?:please|stp|svp)\W*$|s'il (?:te|vous) plaît/im];

/** A quiz, a recipe or a letter does, so each of these counts only beside a document that does not. */
const ORDERS = opening(ORDER);
const QUESTION = /[?？]["')]?[ \t]*$/m;
const FIRST_PERSON = /(?<![\p{L}\d.])(?:I(?![.,)])|[Mm]e|[Mm]y|[Jj]e|[Mm]oi|[Mm]on|[Mm]a|[Mm]es|[Tt]u)(?![\p{L}\d(])/u;

const CODE = /[;{}][ \t]*$|^[ \t]*(?:\/\/|\/?\*(?! \p{L})|#|import |def |export |return )|\w\([^()\n]*\)|\s=\s/mu;

export const isCode = (words: string): boolean => CODE.test(words);

export const introduces = (words: string): boolean => /[:：]$/.test(words.trimEnd()) && !isCode(words);

export const isSureRequest = (words: string): boolean => SURE.some((cue) => cue.test(words));

/** So many of a cue in the nearby text make it the document's own way of speaking. */
const HABIT = 3;

const standsOut = (cue: RegExp, words: string, document: string): boolean =>
  cue.test(words) && document.split(cue).length <= HABIT;

/** `document` is some of the pasted text that stands beside these words. */
export function isRequest(words: string, document: string): boolean {
  if (isSureRequest(words) || standsOut(ORDERS, words, document)) return true;
  return !isCode(words) && standsOut(QUESTION, words, document);
}

/** Too weak a sign to cut words off a document on, unless another copy lacks them. */
export const isPersonal = (words: string, document: string): boolean =>
  !isCode(words) && standsOut(FIRST_PERSON, words, document);
