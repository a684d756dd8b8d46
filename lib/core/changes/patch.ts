import { compareWords } from './edits';
import { fenced } from './fence';
import { listReplacements, type Replacement } from './replacements';

/** Each edit is searched for in the whole text. Past this many characters searched, the new text goes whole. */
const MOST_SEARCHED = 500_000_000;

const ENGLISH = {
  opening:
    'I have changed the document that I gave you earlier. Apply these replacements, each of which quotes that version, and work from the result. The rest is unchanged. Do not write the document out again.',
  whole: 'This version replaces the document that I gave you earlier:',
  replace: 'Replace:',
  replaceAt: (occurrence: number, line: number) => `Replace only occurrence ${occurrence} (line ${line}) of:`,
  replaceFrom: 'Replace everything from:',
  through: 'up to and including:',
  by: 'with:',
};

const WORDING: Record<'en' | 'fr' | 'other', typeof ENGLISH> = {
  en: ENGLISH,
  fr: {
    opening:
      'J’ai modifié le document fourni plus haut. Applique ces remplacements, qui citent tous cette version-là, et travaille à partir du résultat. Le reste est inchangé. Ne recopie pas le document.',
    whole: 'Cette version remplace le document fourni plus haut\u00a0:',
    replace: 'Remplace\u00a0:',
    replaceAt: (occurrence, line) => `Remplace seulement l’occurrence ${occurrence} (ligne ${line}) de\u00a0:`,
    replaceFrom: 'Remplace tout depuis\u00a0:',
    through: 'jusqu’à ce passage inclus\u00a0:',
    by: 'par\u00a0:',
  },
  other: { ...ENGLISH, opening: `${ENGLISH.opening} Keep to the language of our chat.` },
};

function instruction({ passage, through, place, replacement }: Replacement, words: typeof ENGLISH): string {
  const quoted =
    through === undefined
      ? [place ? words.replaceAt(place.occurrence, place.line) : words.replace, fenced(passage)]
      : [words.replaceFrom, fenced(passage), words.through, fenced(through)];
  return [...quoted, words.by, fenced(replacement)].join('\n');
}

/**
 * A message that turns `earlier` into `later`, in the chat's language. It is empty when nothing changed, and holds
 * the whole of `later` when the changes would be longer than that.
 */
export function changesForClaude(earlier: string, later: string, language: 'en' | 'fr' | 'other'): string {
  const words = WORDING[language];
  const comparison = compareWords(earlier, later);
  if (comparison.edits.length === 0) return '';
  const whole = `${words.whole}\n${fenced(later)}`;
  if (comparison.earlier.ids.length === 0 || comparison.edits.length * earlier.length > MOST_SEARCHED) return whole;
  const steps = listReplacements(comparison)
    .map((replacement, index) => `(${index + 1}) ${instruction(replacement, words)}`)
    .join('\n\n');
  return steps.length < whole.length ? `${words.opening}\n\n${steps}` : whole;
}
