import { findPersonalData } from './find';
import type { PersonalKind } from './kinds';

/** A few examples of each kind, so that the user can judge them. */
export type PersonalFindings = { kind: PersonalKind; count: number; examples: string[] }[];

const MOST_EXAMPLES = 3;
const LONGEST_EXAMPLE = 40;

export function personalFindings(texts: string[]): PersonalFindings {
  const values = new Map<PersonalKind, Set<string>>();
  for (const text of texts) {
    for (const { kind, start, end } of findPersonalData(text)) {
      values.set(kind, (values.get(kind) ?? new Set<string>()).add(text.slice(start, end)));
    }
  }
  return [...values].map(([kind, found]) => ({
    kind,
    count: found.size,
    examples: [...found].slice(0, MOST_EXAMPLES).map((value) => value.slice(0, LONGEST_EXAMPLE)),
  }));
}
