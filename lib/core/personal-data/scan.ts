import type { PersonalData, PersonalKind } from './kinds';

/** How far before a value its label may start. */
const LABEL_REACH = 60;

/** Every match that `accept` agrees to. The value is the match, or its end if the pattern has a group `value`. */
export function scan(
  text: string,
  kind: PersonalKind,
  pattern: RegExp,
  accept: (value: string, start: number) => boolean = () => true,
): PersonalData[] {
  const found: PersonalData[] = [];
  for (const match of text.matchAll(pattern)) {
    const value = match.groups?.value ?? match[0];
    const end = match.index + match[0].length;
    if (accept(value, end - value.length)) found.push({ kind, start: end - value.length, end });
  }
  return found;
}

export function textBefore(text: string, start: number): string {
  return text.slice(Math.max(0, start - LABEL_REACH), start);
}

/** Whether one of `labels` comes shortly before a value, with no other number in between. */
export function labelled(labels: string): (text: string, start: number) => boolean {
  const pattern = new RegExp(`(?<![a-zà-ÿ])(?:${labels})(?![a-zà-ÿ])[^\\d\\n]{0,30}\\n{0,2}[ *]{0,4}$`, 'i');
  return (text, start) => pattern.test(textBefore(text, start));
}

export const digitsOf = (value: string): string => value.replace(/\D/g, '');
