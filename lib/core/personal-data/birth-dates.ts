import type { PersonalData } from './kinds';
import { scan } from './scan';

const MONTHS = [
  'jan(?:v|vier|uary)?',
  'f(?:[eé]|e\u0301)(?:v|vr|vrier|b|bruary)',
  'mar(?:s|ch)?',
  'a(?:vr|pr)(?:il)?',
  'ma[iy]',
  'ju(?:in|ne?)',
  'ju(?:il|illet|ly?)',
  'a(?:o(?:[uû]|u\u0302)t|ug|ugust)',
  'sep(?:t|tembre|tember)?',
  'oct(?:obre|ober)?',
  'nov(?:embre|ember)?',
  'd(?:[eé]|e\u0301)c(?:embre|ember)?',
];
const MONTH = `(?:${MONTHS.join('|')})\\.?`;
const DAY = '[0-3]?\\d(?:er|ᵉʳ|st|nd|rd|th)?';
const YEAR = '(?:19|20)\\d\\d';
const GAP = '(?: ?[/.-] ?| )';
export const DATE = `(?:${YEAR}[/.-]\\d\\d?[/.-]\\d\\d?|[0-3]?\\d${GAP}[0-3]?\\d${GAP}(?:${YEAR}|\\d\\d)|${DAY}[\\s-](?:of )?${MONTH},?[\\s-](?:${YEAR}|\\d\\d)|${MONTH} ${DAY},? ${YEAR}|[0-3]\\d[01]\\d${YEAR})(?!\\d)`;

export const BIRTH_LABEL = 'naissance|ddn|\\bdn\\b|d\\.?o\\.?b\\.?|date[ _]?of[ _]?birth|birth[ _]?(?:date|day)';
const BORN = 'n(?:[ée]|e\u0301)(?:e|\\(e\\)|[·.]e)?(?: à [^\\d\\n]{2,40}?)?\\sle|born(?: in [^\\d\\n]{2,40}?)?(?: on)?';
const BIRTH_DATE = new RegExp(
  `(?:\\b|_)(?:${BORN}|${BIRTH_LABEL})(?: \\([^)\\n]{1,15}\\))?[\\s*_:=|"'–-]{1,12}(?:(?:est le|le|is|the) )?(?<value>${DATE})`,
  'gi',
);

/** The same for "3 mars 1984", "03/03/1984" and "1984-03-03". */
export function dateKey(value: string): string {
  const numbers = (value.match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => new RegExp(`(?<![a-z])${name}\\b`, 'i').test(value)) + 1;
  if (month > 0) numbers.splice(1, 0, month);
  return (/^\d{4}\D/.test(value) ? numbers.reverse() : numbers).join('/');
}

/** Only a label tells a date of birth from any other date. */
export function findBirthDates(text: string): PersonalData[] {
  return scan(text, 'birth-date', BIRTH_DATE);
}
