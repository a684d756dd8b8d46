import type { PersonalData } from './kinds';
import { CLINICAL, FIELD, isOrdinary } from './ordinary-words';
import { textBefore } from './scan';

/** Labels that can only be a person's. */
const PERSON =
  "noms? ?(?:et|,|/|&|-)? ?pr[ée]noms?|pr[ée]noms? ?(?:et|,|/|&|-)? ?nom|pr[ée]nom(?:s|\\(s\\))?|nom (?:de famille|de naissance|de jeune fille|d['’]usage|complet|marital|d(?:u|e la|e l['’]) ?(?:patiente?|cliente?|enfant|assurée?|titulaire|médecin))|(?:first|last|full|given|family|maiden|patient|client|customer)(?:['’]s)?[ _]?name|surname";
const ROLE =
  'patient(?:e|\\(e\\))?|client(?:e|\\(e\\))?|nom|assurée?|bénéficiaire|titulaire|médecin(?: traitant)?|personne à (?:prévenir|contacter)|conjointe?|identité|emergency contact';
export const NAME_LABEL = `${PERSON}|${ROLE}|name`;

const LABEL = new RegExp(
  `\\b(${NAME_LABEL})(["'*_]{0,2} {0,20}[:|\\t][*_]{0,2}[ \\t]{0,30}(?:\\r?\\n)?[*_"'«]{0,2} ?)`,
  'gi',
);
const IS_PERSON = new RegExp(`^(?:${PERSON})$`, 'i');
const CIVILITY =
  /\b(?:(?<![Cc]roque[ -])(?:Madame|Monsieur)|Mme|MME|Mlle|Mademoiselle|Miss|Mrs?|Ms|(?<![^\s(*"«|;,:]|[Tt]aille |[Ss]ize )M(?=\.))(?:\.? |\.(?=[A-ZÉ][a-zà-ÿ]{2,20}(?: [a-zà-ÿ:]|, \d|$)))/gm;
export const TITLE = /^(?:M|Mme|Mlle|Madame|Mademoiselle|Monsieur|Mrs?|Ms|Miss|Dr|Docteur|Pr)(?:\.? |\.(?![A-Z]\.))/i;
/** "Madame la Directrice générale". In a surname the article mostly has a capital, and these endings are rare. */
const OFFICE =
  /^l[ae] (?:\p{Lu}\p{L}*(?:eure?|rice|ente?|aire|ienn?e?|iste|ère|iller)|Ministre|Juge|Préfet|Députée?|Médecin|Responsable|Chef(?:fe)?|Principale?)(?!\p{L})(?: (?:Général|Adjoint)e?)? ?/u;

const WORD = "(?:\\p{Lu}\\.(?:-?\\p{Lu}\\.)?|\\p{Lu}[\\p{L}\\p{M}'’-]{1,30})";
const PARTICLE = "(?:(?:de|du|des|la|le|van|von|der|den|da|di|dos|el|al|ben) |d['’])";
const NAME = new RegExp(
  `^${PARTICLE}{0,2}${WORD}(?:(?: |(?<=^\\p{Lu}{2,}), )${PARTICLE}{0,2}${WORD}){0,4}(?![\\p{L}\\d])`,
  'u',
);
const LOWER_CASE_NAME = /^\p{Ll}[\p{Ll}'’-]+( \p{Ll}[\p{Ll}'’-]+)?(?= *$)/u;
/** The next field of a form, on the same line. A word before a colon and a figure may be the surname. */
const NEXT_FIELD = /(?:^|,? )[\p{L}-]+ ?\**:(?! ?\d).*/u;
const AFTER_NAME = new RegExp(`,? (?:${FIELD}|${CLINICAL})(?!-).*`, 'iu');
/** A next line that only a recipe, a product or a program has. Patients have calories too. */
const OF_A_THING =
  /^.*\r?\n\W{0,4}(?:ingr[ée]dients|(?:temps de )?(?:cuisson|préparation)|sku|version|serve(?:r|ur))[ *]{0,3}:/i;
const PERSONAL_FIELD =
  /(?:^|[\s"'*|,])(?:[aâ]ge|dob|birth\w*|born|naissance|phone|t[ée]l|e-?mail|address|sex|ssn)["'* ]*:/i;
const NEARBY = 200;

/** Where the name at the start of `value` is, without its title. */
function nameIn(value: string): { offset: number; name: string } | undefined {
  const title = TITLE.exec(value)?.[0] ?? '';
  const office = OFFICE.exec(value.slice(title.length))?.[0] ?? '';
  const offset = title.length + office.length;
  const words = (title ? value.slice(offset) : value.replace(NEXT_FIELD, '')).replace(AFTER_NAME, '');
  const name = NAME.exec(words)?.[0].replace(/['’]s?$|-+$/, '');
  return name && !isOrdinary(name) && !(office && /^\p{Ll}/u.test(name)) ? { offset, name } : undefined;
}

const lineFrom = (text: string, start: number) => /^.*/.exec(text.slice(start, start + 120))?.[0] ?? '';

function labelledName(text: string, { 0: whole, 1: label = '', 2: gap = '', index }: RegExpExecArray) {
  const start = index + whole.length;
  const [before, line] = [textBefore(text, index), lineFrom(text, start)];
  const isPerson = IS_PERSON.test(label);
  const isProse = /^\p{Lu}/u.test(label) || gap.startsWith(' :');
  // "File name:", or a header row, where the next cell is another heading.
  if (/^name$/i.test(label) && /[\w-] ?$/.test(before)) return undefined;
  if (!gap.includes(':') && (!/(^|\n)\|? *\**$/.test(before) || /[|\t] *\S/.test(line))) return undefined;

  const lowerCase = isProse && gap.includes(':') && (isPerson || /^nom$/i.test(label)) && LOWER_CASE_NAME.exec(line);
  const found = nameIn(line) ?? (lowerCase && !isOrdinary(line) ? { offset: 0, name: lowerCase[0] } : undefined);
  if (!found) return undefined;
  const { offset, name } = found;
  const rest = line.slice(offset + name.length);
  const isSingle = offset === 0 && !name.includes(' ');
  const startsSentence = /^ (?!née? |âgée? |et |born )\p{Ll}/u.test(
    rest.replace(NEXT_FIELD, '').replace(AFTER_NAME, ''),
  );
  if (/^([<[(=_]|\.\w| [|=] \w+;)/.test(rest) || (isSingle && !isPerson && startsSentence)) return undefined;
  if ((gap.includes('\n') || !gap.includes(':')) && /[^\s|*]/.test(rest)) return undefined;

  const isRecord = () => PERSONAL_FIELD.test(text.slice(Math.max(0, index - NEARBY), start + NEARBY));
  const isQuoted = /["']$/.test(gap);
  const isSure = /^name$/i.test(label)
    ? isProse && !isSingle && gap.includes(':')
    : isPerson || (isProse && (gap.includes(':') || !isSingle)) || (!isSingle && !/^client$/.test(label));
  const mayBeType = isSingle && !isProse && !isQuoted && /^[;,)]/.test(rest);
  const isThing = /^(nom|name|client)$/i.test(label) && OF_A_THING.test(text.slice(start, start + NEARBY));
  if (mayBeType || !((isSure && !isThing) || (isRecord() && (isProse || !isSingle)))) return undefined;
  return { start: start + offset, name };
}

/** Names after a label ("Nom :") or a title ("Mme"). Others cannot be told from ordinary words. */
export function findNames(text: string): PersonalData[] {
  const labelled = [...text.matchAll(LABEL)].map((match) => labelledName(text, match));
  const titled = [...text.matchAll(CIVILITY)].map(({ index }) => {
    const found = nameIn(lineFrom(text, index));
    return found && { start: index + found.offset, name: found.name };
  });
  return [...labelled, ...titled].flatMap((found) =>
    found ? [{ kind: 'name', start: found.start, end: found.start + found.name.length }] : [],
  );
}
