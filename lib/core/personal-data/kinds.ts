export type PersonalKind =
  'email' | 'phone' | 'address' | 'birth-date' | 'name' | 'social-security' | 'iban' | 'card' | 'secret';

export interface PersonalData {
  kind: PersonalKind;
  start: number;
  end: number;
}

/** Harmful on its own and seldom mistaken for something else, so worth a notice on any paste. */
export function isStrong(kind: PersonalKind): boolean {
  return kind === 'social-security' || kind === 'iban' || kind === 'card' || kind === 'secret';
}
