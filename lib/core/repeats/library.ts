import type { Measures } from '../measures';
import type { Vocabulary } from '../tokens/vocabulary';
import { compare, type Likeness, type Setting } from './compare';
import { areVersions, type Digest } from './digest';

export type Origin = 'project' | 'user' | 'reply';

/** One appearance of a document. It has its text or, when we only remember seeing it pasted, its digest. */
export type Copy = { message: number; name: string; setting: Setting } & (
  { text: string; seen?: undefined } | { text?: undefined; seen: Digest }
);

/** A document and its later versions. */
export interface Lineage {
  origin: Origin;
  first: Copy;
  latest: Copy;
  /** The message in which the latest version first appeared. */
  unchangedSince: number;
}

export interface Match extends Likeness {
  lineage: Lineage;
  /** How it compares with the user's own earlier document, even when the best match is with something else. */
  own?: Match;
}

/** Project first: when several hold the text, that is the most useful place to name. */
const ORIGINS: Origin[] = ['project', 'user', 'reply'];

/** Everything in a chat's context that a paste could repeat, indexed so that a look-up never compares all pairs. */
export class Library {
  private readonly index: Record<Origin, Map<number | string, Lineage>> = {
    project: new Map(),
    user: new Map(),
    reply: new Map(),
  };
  /** Fingerprints are taken at the first look-up, so a chat without documents never pays for them. */
  private readonly waiting = new Set<Lineage>();

  constructor(
    private readonly measures: Measures,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** Files `copy` as a new document, or as the latest version of `lineage`. */
  add(origin: Origin, copy: Copy, lineage?: Lineage): Lineage {
    const filed = lineage ?? { origin, first: copy, latest: copy, unchangedSince: copy.message };
    filed.latest = copy;
    filed.unchangedSince = copy.message;
    this.waiting.add(filed);
    return filed;
  }

  prepare(): void {
    for (const lineage of this.waiting) {
      const { hash, marks } = this.keysOf(lineage.latest);
      const index = this.index[lineage.origin].set(hash, lineage);
      for (const mark of marks()) index.set(mark, lineage);
    }
    this.waiting.clear();
  }

  match(copy: Copy): Match | undefined {
    this.prepare();
    const matches = ORIGINS.flatMap((origin) => this.matchIn(origin, copy) ?? []);
    const own = matches.find(({ lineage, kind }) => lineage.origin === 'user' && kind !== 'excerpt');
    // Going back to a version older than the user's latest is a change, wherever that version stands.
    const since = own?.kind === 'revised' ? own.lineage.latest.message : -1;
    const current = matches.filter(({ lineage }) => lineage.latest.message > since);
    const best =
      current.find(({ kind }) => kind === 'same') ??
      current.find(({ kind }) => kind === 'excerpt') ??
      own ??
      matches[0];
    return best && { ...best, own };
  }

  digest(copy: Copy): Digest {
    return copy.seen ?? this.measures.digest(copy.text, this.vocabulary);
  }

  private matchIn(origin: Origin, copy: Copy): Match | undefined {
    const index = this.index[origin];
    if (index.size === 0) return undefined;
    const { hash, marks } = this.keysOf(copy);
    const exact = index.get(hash);
    const lineage = exact ?? mostVoted(index, marks());
    if (!lineage) return undefined;
    const likeness = this.compare(copy, lineage.latest);
    if (exact && likeness?.kind !== 'same') return { kind: 'revised', lineage };
    return likeness && { ...likeness, lineage };
  }

  private compare(later: Copy, earlier: Copy): Likeness | undefined {
    if (later.text !== undefined && earlier.text !== undefined) {
      return compare(
        { fingerprint: this.measures.fingerprint(later.text), setting: later.setting },
        { fingerprint: this.measures.fingerprint(earlier.text), setting: earlier.setting },
      );
    }
    const [mine, theirs] = [this.digest(later), this.digest(earlier)];
    if (mine.hash === theirs.hash) return { kind: 'same' };
    return areVersions(mine, theirs) ? { kind: 'revised' } : undefined;
  }

  private keysOf({ text, seen }: Copy): { hash: string; marks: () => Iterable<number> } {
    if (seen) return { hash: seen.hash, marks: () => seen.sample };
    const { hash, marks } = this.measures.fingerprint(text);
    return { hash, marks: () => marks.keys() };
  }
}

function mostVoted(index: Map<number | string, Lineage>, marks: Iterable<number>): Lineage | undefined {
  const votes = new Map<Lineage, number>();
  let [leader, lead]: [Lineage | undefined, number] = [undefined, 0];
  for (const mark of marks) {
    const lineage = index.get(mark);
    if (!lineage) continue;
    const count = (votes.get(lineage) ?? 0) + 1;
    votes.set(lineage, count);
    if (count > lead) [leader, lead] = [lineage, count];
  }
  return leader;
}
