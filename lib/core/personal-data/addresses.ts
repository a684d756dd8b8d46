import type { PersonalData } from './kinds';
import { scan, textBefore } from './scan';

const anyCase = (words: string) =>
  words
    .split(' ')
    .flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1), word.toUpperCase()])
    .join('|');

const WORD = "[A-Za-zÀ-ÿœŒ'’-]{1,30}";
const PROPER = `[A-ZÀ-ÝŒ]${WORD}`;
const LINK = `(?:(?:de|du|des|la|le|les|aux?|sur|en|et) |[dl]['’])`;
const NUMBER = '\\b\\d{1,4}(?: ?(?:bis|ter|BIS|TER|[A-Da-d]))?,? ';
const STREET = `(?:${anyCase('rue avenue boulevard impasse allée allee quai faubourg ruelle chemin')}|(?:${anyCase('av ave bd bld bvd imp rte')})\\.?)`;
/** Also ordinary nouns: "2 cours de Pilates". */
const MAYBE_STREET = `(?:${anyCase('place route cours square passage résidence cité voie villa hameau lotissement promenade esplanade sentier montée clos rond-point traverse')})`;
const STREET_NAME = `${LINK}{0,3}(?:(?<=du )\\d{1,2}(?:er)?[ -]${WORD}(?: \\d{4}\\b)?|${PROPER})(?: ${LINK}{0,2}${PROPER}){0,4}`;
const FLAT = `(?:,?\\s{1,2}(?:${anyCase('bât bat bâtiment appt apt appartement étage escalier résidence')}|BP|CS)\\.? [\\wÀ-ÿ ]{1,25}?){0,3}`;
const TOWN = `${PROPER}(?: (?:sur |en |les? |la )?${PROPER}){0,2}(?: (?:[Cc]edex|CEDEX))?`;
const POSTCODE = `${FLAT}[\\s,–-]{1,12}(?:à )?(?:F-)?(?:\\d\\d ?\\d{3}|\\d{4}(?= [A-Z])) `;

const FRENCH = new RegExp(
  NUMBER +
    `(?:(?:${STREET}|${MAYBE_STREET}|[Gg]rande?[ -][Rr]ue)(?: ${WORD}| \\d{1,4}){0,7}?${POSTCODE}(?:${TOWN}|(?<=\\d{5} )${WORD})` +
    `|(?:${STREET}|place|Place|route|Route) ${STREET_NAME}(?:,? à ${TOWN})?` +
    `|(?:rue|avenue|boulevard|impasse|allée) ${LINK}{1,2}${WORD}|rue ${WORD}(?: (?!depuis|avec|dans|pour|chez)[a-zà-ÿ]{4,20})?)`,
  'g',
);
const ENGLISH = new RegExp(
  `\\b\\d{1,5}[A-Ba-b]?,? (?:(?:[A-Z][a-z'’]{1,20}|[NSEW]\\.?|\\d{1,3}(?:st|nd|rd|th)) ){1,3}` +
    `(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Terrace|Crescent|Parkway|(?:Drive|Dr|Court|Ct|Way|Place|Close|Square|Gardens)(?=\\.?,))\\b(?: [NS][EW]\\b)?` +
    `(?:\\.?,? (?:Apt|Suite|Unit|Flat)\\.? #?\\w{1,5})?` +
    `(?:\\.?[,\\s]{1,4}(?:${PROPER},?\\s){1,4}(?:[A-Z]{2} \\d{5}(?:-\\d{4})?|[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2}|[A-Z]{2} [A-Z]\\d[A-Z] \\d[A-Z]\\d)\\b)?`,
  'g',
);
/** Belgium and Switzerland put the number after the street. */
const NUMBER_LAST = new RegExp(
  `\\b(?:${STREET}|${MAYBE_STREET}|[Cc]haussée) ${STREET_NAME},? \\d{1,4}[a-z]?[,\\s]{1,3}(?:CH-|B-)?\\d{4} ${TOWN}`,
  'g',
);

/** A word that opens no other field, e-mail address or remark. */
const PART = `(?![\\p{L}-]{1,20} ?:|\\S{1,64}@|0\\d(?:[ .]?\\d\\d){4}|(?:[Tt][ée]l|[Nn]ée?|depuis|mais|avec)[ .])[\\p{L}\\d#][\\p{L}\\p{M}\\d'’°/-]{0,40}`;
const ABBREVIATION = `(?<=[ ,](?:\\p{L}{1,2}|${anyCase('ave bld bvd imp rte bât bat app apt appt esc rés ste all')}))\\.`;
const LINE = `${PART}(?:(?:${ABBREVIATION})?(?:,? {1,2}|,| [–-] )${PART}){0,19}`;
/** With a label, an address is the rest of the line, down to the postcode if one follows. */
const LABELLED = new RegExp(
  `(?:${anyCase('adresse domicile address')})(?: postale| personnelle| du domicile| de \\p{Ll}{7,11})?[ *]{0,3}:[ *]{0,4}(?:\\r?\\n)?` +
    `(?<value>${LINE}(?:(?:,? ?\\r?\\n${LINE}){0,2}?,? ?\\r?\\n(?=\\d{4,5} (?!Kcal|KCAL|Calories)\\p{Lu})${LINE})?)`,
  'gu',
);
const LOOKS_POSTAL = new RegExp(
  `(?:^|[ ,])(?:${STREET}|${MAYBE_STREET}|[Ll]ieu-dit) |\\b(?:\\d{5} \\p{L}|\\d{4} \\p{Lu})\\p{L}|^\\d{1,5}\\w?,? \\p{Lu}|^\\p{Lu}\\p{Ll}.*(?:, \\p{Lu}\\p{Ll}|\\p{Ll} \\d+)`,
  'u',
);

export function findAddresses(text: string): PersonalData[] {
  const startsNumber = (_: string, start: number) => !/(\d[.,:]|(©|\(c\)|copyright) )$/i.test(textBefore(text, start));
  return [
    scan(text, 'address', FRENCH, startsNumber),
    scan(text, 'address', ENGLISH, startsNumber),
    scan(text, 'address', NUMBER_LAST),
    scan(text, 'address', LABELLED, (value) => LOOKS_POSTAL.test(value)),
  ].flat();
}
