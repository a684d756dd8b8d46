import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/min';
import type { PersonalData } from './kinds';
import { digitsOf, labelled, scan, textBefore } from './scan';

const INTERNATIONAL = /(?:\(?\+|\b00) ?[1-9]\d{0,2}\)?(?:[ .-]?\(\d{1,4}\))?(?:[ .-]?\d){6,13}/g;
const FRENCH = /\b0[1-9](?:([ .-])\d\d(?:\1\d\d){3}|\d{8}|\d\d \d{3} \d{3}| \d{4} \d{4})\b/g;
const AMERICAN = /(?:\([2-9]\d\d\) ?|\b(?:1-)?[2-9]\d\d[.-])[2-9]\d\d[.-]\d{4}\b/g;
const BRITISH = /\b0(?:7\d{3} \d{3} ?\d{3}|2\d \d{4} \d{4}|1\d\d \d{3} \d{4}|1\d{3} \d{6})\b/g;
const ANY = /\(?\b\d{2,5}\)?(?:[ ./-]?\d){5,9}\b/g;
const PHONE_BEFORE = /\b0[1-9]([ .-]?\d\d){4}[ /-]$/;
const PHONE_AFTER = /^[ /-]0[1-9]([ .-]?\d\d){4}\b.*/s;
const COUNTRIES: CountryCode[] = ['FR', 'BE', 'CH', 'GB', 'US'];

const hasLabel = labelled(
  't[ée]l|t[ée]l[ée]phone|(?:tele|cell)?phone|portable|port\\.|mobile?|fixe|fax|gsm|cell|whatsapp|sms|joi(?:gnable|ndre)|r?appele[rz]|call',
);
const hasOtherLabel = labelled('id|r[ée]f|r[ée]f[ée]rence|commande|facture|lot|isbn|order|invoice|code|dossier|siret');

function parse(value: string, country: CountryCode): string | undefined {
  const number = parsePhoneNumberFromString(value, { defaultCountry: country });
  return number?.isValid() ? number.number : undefined;
}

/** The same for every way of writing one number. */
export function phoneKey(value: string): string {
  for (const country of COUNTRIES) {
    const number = parse(value, country);
    if (number) return number;
  }
  return digitsOf(value);
}

/** Not a piece of a decimal, an identifier, a path or a longer row of figures. */
function standsAlone(text: string, value: string, start: number): boolean {
  const separator = /[ .-](?=\d+$)/.exec(value)?.[0] ?? '.';
  const end = start + value.length;
  const before = textBefore(text, start).replace(PHONE_BEFORE, '');
  const after = text.slice(end, end + 16).replace(PHONE_AFTER, '');
  if (/([\w+#]|\w[/-]|\d\.)$/.test(before)) return false;
  const inRow = /\b(\d\d|[\da-f]{2} [\da-f]{2}).$/i.test(before) && before.endsWith(separator);
  const continues = after.startsWith(separator) && /^.\d\d(\W|$)/.test(after);
  return !/^(\w|[.-]\d)/.test(after) && (hasLabel(text, start) || !(inRow || continues));
}

function findInternational(text: string): PersonalData[] {
  return [...text.matchAll(INTERNATIONAL)].flatMap(({ 0: match, index: start }): PersonalData[] => {
    if (/[\w+.:-]/.test(text.charAt(start - 1)) && !hasLabel(text, start)) return [];
    // A sum, a signed decimal or a padded id.
    const isBare = /^(\+ ?\d+(\.\d+)?|00.*)$/.test(match) && !/^00 ?33/.test(match);
    if (isBare && !/^\+\d{11,}$/.test(match) && !hasLabel(text, start)) return [];
    // The match may have run on into the next number of the sentence.
    for (let value = match; value.length > 8; value = value.replace(/\D*\d+$/, '')) {
      const end = start + value.length;
      if (!/\w/.test(text.charAt(end)) && parse(value, 'FR')) return [{ kind: 'phone', start, end }];
    }
    return [];
  });
}

export function findPhones(text: string): PersonalData[] {
  const national = (pattern: RegExp, country: CountryCode) =>
    scan(text, 'phone', pattern, (value, start) => {
      if (!standsAlone(text, value, start) || !parse(value, country)) return false;
      if (hasLabel(text, start)) return true;
      const isCounting = /^(0\d\D){4}|^0123456789$/.test(value);
      return !isCounting && !hasOtherLabel(text, start) && (/\D/.test(value) || /^0[67]/.test(value));
    });
  const isLabelledNumber = (value: string, start: number) =>
    hasLabel(text, start) &&
    digitsOf(value).length >= 9 &&
    !/^\d{4}-\d\d-|^\d+(\.\d+){3}$/.test(value) &&
    standsAlone(text, value, start) &&
    COUNTRIES.some((country) => parse(value, country));
  return [
    findInternational(text),
    national(FRENCH, 'FR'),
    national(AMERICAN, 'US'),
    national(BRITISH, 'GB'),
    scan(text, 'phone', ANY, isLabelledNumber),
  ].flat();
}
