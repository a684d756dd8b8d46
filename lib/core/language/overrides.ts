import { contentStems, stemOf } from './common-words';
import { hasCue, withoutCue } from './cues';
import { noteOf, type Note } from './notes';
import { fold } from './text';

/** Choices of which only one can hold at a time. */
const EXCLUSIVE = [
  /\b(tuto|vouvo)[iy]/g,
  /\b(first|second|third)[- ]person/g,
  /\b(premiere|deuxieme|troisieme) personne/g,
  /\b(past|present) tense/g,
  /\b(british|american)(?= english| spelling)/g,
  /\banglais (britannique|americain)/g,
  /\b(apa|mla|harvard|vancouver)\b/g,
];
const MONTH = /^(?:jan|fe[bv]|mar(?:s|ch)|a[pv]ril|ma[iy]$|ju(?:ne|ly|in|illet)|august|aout|septem|octob|novem|decem)/;
const FIGURE = /(?:([£$€]) ?|\b([a-z]{3,9}) )?(\d(?:[\d.,]| (?=\d{3})){0,12})(?:st|nd|rd|th|er)? ?([a-z]+|[€%])?/g;

/** Settings by name, such as "300 words" as `word` and "£18,000" as `£`. */
function settingsOf(folded: string): Map<string, string> {
  const settings = new Map<string, string>();
  for (const [, currency, before = '', digits = '', unit = ''] of folded.matchAll(FIGURE)) {
    const month = [unit, before].find((word) => MONTH.test(word));
    const isUnit = /^(?:[€%]|days?|weeks?|jours?|semaines?)$/.test(unit) || contentStems(unit).size > 0;
    const name = currency ?? (month ? 'date' : isUnit ? stemOf(unit).replace('euro', '€') : '');
    if (name) settings.set(name, digits.replace(/\D/g, '') + (month ?? ''));
  }
  EXCLUSIVE.forEach((pattern, index) => {
    const choices = [...folded.matchAll(pattern)].map((match) => match[1]);
    if (choices.length > 0) settings.set(`choice ${index}`, choices.join());
  });
  return settings;
}

/** What a note is about, apart from its values and the words that make it a rule. */
function subjectOf(folded: string): string[] {
  const cues = ['correction', 'withdrawal', 'constraint', 'standing', 'courtesy'] as const;
  const values = settingsOf(folded);
  const bare = cues.reduce((text, cue) => withoutCue(cue, text), folded);
  return [...contentStems(bare)].filter((stem) => !values.has(stem) && !MONTH.test(stem));
}

interface Claim {
  note: Note;
  settings: Map<string, string>;
  subject: string[];
  withdraws: boolean;
}

const claimOf = (note: Note): Claim => ({
  note,
  settings: settingsOf(note.folded),
  subject: subjectOf(note.folded),
  withdraws: hasCue('withdrawal', note.folded),
});

/** True only when `later` leaves nothing of `earlier` standing: losing a rule is worse than keeping a stale one. */
function replaces(later: Claim, earlier: Claim, isOnlyRival: (name: string) => boolean): boolean {
  const shared = earlier.subject.filter((stem) => later.note.stems.has(stem)).length;
  const isCovered = shared > 0 && shared === earlier.subject.length;
  if (later.withdraws && isCovered && earlier.note.kind === 'constraint') return true;
  const changed = [...earlier.settings].filter(([name, value]) => (later.settings.get(name) ?? value) !== value);
  if (changed.length === 0 || changed.length < earlier.settings.size) return false;
  if (changed.every(([name]) => name.startsWith('choice'))) return earlier.subject.length <= 3;
  const isCorrection = later.note.kind === 'correction';
  if (isCovered) return isCorrection || shared === later.subject.length;
  const isBare = earlier.subject.length <= 1 && later.subject.length <= (earlier.subject.length === 0 ? 1 : 0);
  const isSameAmount = changed.every(([name]) => /[£$€]/.test(name)) && earlier.subject.length <= 1;
  return isCorrection && (isBare || isSameAmount) && changed.every(([name]) => isOnlyRival(name));
}

/** `note` without the clauses that `later` replaces. */
function remainder(earlier: Claim, later: Claim, isOnlyRival: (name: string) => boolean): Claim | undefined {
  const { note } = earlier;
  const clauses = note.text.split(/(?<=[,;]) /);
  if (clauses.length === 1) return replaces(later, earlier, isOnlyRival) ? undefined : earlier;
  const kept = clauses.filter((clause) => !replaces(later, claimOf(noteOf(clause, note.turn)), isOnlyRival));
  if (kept.length === clauses.length) return earlier;
  const text = kept.join(' ').replace(/[,;]$/, '');
  const stems = contentStems(text);
  return stems.size > 0 ? claimOf({ ...note, text, folded: fold(text), stems }) : undefined;
}

/** Drops what a later note replaces, and marks that note as a correction. Compares pairs, so pass a bounded list. */
export function applyOverrides(notes: Note[]): Note[] {
  let standing: Claim[] = [];
  for (const note of notes) {
    const later = claimOf(note);
    const earlier = standing;
    const canOverride = !note.text.endsWith('?') || note.weight >= 2;
    const isOnlyRival = (name: string): boolean => earlier.filter(({ settings }) => settings.has(name)).length === 1;
    const mayClash = (claim: Claim): boolean =>
      canOverride &&
      claim.note.turn < note.turn &&
      (later.withdraws || [...later.settings.keys()].some((name) => claim.settings.has(name)));
    const left = earlier.map((claim) => (mayClash(claim) ? remainder(claim, later, isOnlyRival) : claim));
    const replaced = earlier.filter((claim, index) => left[index] !== claim).map((claim) => claim.note.weight);
    if (replaced.length > 0)
      later.note = { ...note, kind: 'correction', weight: Math.max(note.weight + 1, ...replaced) };
    standing = [...left.filter((claim) => claim !== undefined), later];
  }
  return standing.map(({ note }) => note);
}
