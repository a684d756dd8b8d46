import { findAddresses } from './addresses';
import { findBirthDates } from './birth-dates';
import { findInColumns } from './columns';
import { findEmails } from './emails';
import { findIdentifiers } from './identifiers';
import type { PersonalData } from './kinds';
import { findNames } from './names';
import { findPhones } from './phones';
import { findSecrets } from './secrets';

const FINDERS = [
  findSecrets,
  findIdentifiers,
  findEmails,
  findPhones,
  findAddresses,
  findBirthDates,
  findNames,
  findInColumns,
];

/** One character for one, so that positions hold. */
function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u2009\u202f]/g, ' ').replace(/[\u2010\u2011]/g, '-');
}

/** In order. Of two that overlap the earlier stays, then the longer: an IBAN, not the card number within it. */
export function withoutOverlaps<Span extends PersonalData>(spans: Span[]): Span[] {
  let end = 0;
  return spans
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter((span) => {
      if (span.start < end) return false;
      end = span.end;
      return true;
    });
}

/** Sorted and not overlapping. A name with no label or title before it is not found. */
export function findPersonalData(text: string): PersonalData[] {
  const plain = withPlainSpaces(text);
  return withoutOverlaps(FINDERS.flatMap((find) => find(plain)));
}
