import { dateKey } from './birth-dates';
import { findPersonalData, withoutOverlaps } from './find';
import type { PersonalKind } from './kinds';
import { phoneKey } from './phones';
import { KnownValues, nameKey, textKey, type Keyed } from './recurrences';

const LABELS: Record<PersonalKind, { en: string; fr: string }> = {
  email: { en: 'EMAIL', fr: 'EMAIL' },
  phone: { en: 'PHONE', fr: 'TÉLÉPHONE' },
  address: { en: 'ADDRESS', fr: 'ADRESSE' },
  'birth-date': { en: 'BIRTH DATE', fr: 'DATE DE NAISSANCE' },
  name: { en: 'NAME', fr: 'NOM' },
  'social-security': { en: 'SOCIAL SECURITY', fr: 'SÉCURITÉ SOCIALE' },
  iban: { en: 'IBAN', fr: 'IBAN' },
  card: { en: 'CARD', fr: 'CARTE' },
  secret: { en: 'SECRET', fr: 'SECRET' },
};
const PLACEHOLDER = /\[([A-ZÉ ]{3,20}) (\d{1,9})\]/g;
/** Masking a value can uncover its neighbour, which had looked like part of a longer number. */
const MOST_PASSES = 5;

const KEYS: Partial<Record<PersonalKind, (value: string) => string>> = {
  email: (value) => value.toLowerCase(),
  phone: phoneKey,
  'birth-date': dateKey,
  name: nameKey,
  // With or without its two-digit key.
  'social-security': (value) => textKey(value).slice(0, 13),
  secret: (value) => value,
};

/** Numbers each kind's values in order of appearance, after the placeholders that the texts already hold. */
function placeholders(texts: string[], language: 'en' | 'fr'): (value: Keyed) => string {
  const highest = new Map<string, number>();
  for (const text of texts) {
    for (const [, label = '', number] of text.matchAll(PLACEHOLDER)) {
      highest.set(label, Math.max(highest.get(label) ?? 0, Number(number)));
    }
  }
  const given = new Map<string, string>();
  return ({ kind, key }) => {
    const label = LABELS[kind][language];
    let placeholder = given.get(`${kind} ${key}`);
    if (!placeholder) {
      const number = (highest.get(label) ?? 0) + 1;
      highest.set(label, number);
      given.set(`${kind} ${key}`, (placeholder = `[${label} ${number}]`));
    }
    return placeholder;
  };
}

function findKeyed(texts: string[], known: KnownValues): Keyed[][] {
  const found = texts.map((text) =>
    findPersonalData(text).map((span) => ({ ...span, key: '', value: text.slice(span.start, span.end) })),
  );
  // Full names first, so that a surname alone is taken for one of them.
  for (const span of found.flat().sort((a, b) => b.value.length - a.value.length)) {
    span.key = known.add(span.kind, (KEYS[span.kind] ?? textKey)(span.value), span.value);
  }
  return found;
}

function replaced(text: string, values: Keyed[], placeholderFor: (value: Keyed) => string): string {
  let [masked, end] = ['', 0];
  for (const value of withoutOverlaps(values)) {
    masked += text.slice(end, value.start) + placeholderFor(value);
    end = value.end;
  }
  return masked + text.slice(end);
}

/** One value gets one placeholder in all the texts, wherever it recurs and however it is spaced. */
export function maskPersonalData(texts: string[], language: 'en' | 'fr' | 'other'): string[] {
  const placeholderFor = placeholders(texts, language === 'fr' ? 'fr' : 'en');
  const known = new KnownValues();
  let masked = texts;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const found = findKeyed(masked, known);
    if (found.every((values) => values.length === 0)) break;
    masked = masked.map((text, index) => {
      const values = found[index] ?? [];
      const open = text.replace(PLACEHOLDER, (placeholder) => '#'.repeat(placeholder.length));
      return replaced(text, [...values, ...known.findIn(blanked(open, values))], placeholderFor);
    });
  }
  return masked;
}

/** Hides what was found, so that no recurrence cuts into it. */
function blanked(text: string, values: Keyed[]): string {
  return replaced(text, values, ({ start, end }) => '#'.repeat(end - start));
}
