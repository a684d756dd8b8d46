import { type Digest, digestOf } from './repeats/digest';
import { type Fingerprint, fingerprint } from './repeats/fingerprint';
import { countTokens } from './tokens/count';
import type { Vocabulary } from './tokens/vocabulary';

type Entry = Partial<Record<Vocabulary, number>> & { fingerprint?: Fingerprint; digest?: Digest };

/** V8 hashes a string longer than this by its length alone. */
const LONGEST_HASHED = 16_000;

/** A long text, and by their next slice the texts of the same length that begin like it. */
interface Fork {
  text: string;
  entry?: Entry;
  next?: Map<string, Fork>;
}

/** A map by text. In a plain one, revisions of a long document that keep its length would all collide. */
class Entries {
  private readonly forks = new Map<string | number, Fork>();

  slotOf(text: string): Fork {
    const key = text.length > LONGEST_HASHED ? text.length : text;
    let fork = this.forks.get(key);
    if (!fork) this.forks.set(key, (fork = { text }));
    for (let at = 0; fork.text !== text; at += LONGEST_HASHED) {
      const slice = text.slice(at, at + LONGEST_HASHED);
      const next: Map<string, Fork> = (fork.next ??= new Map<string, Fork>());
      fork = next.get(slice);
      if (!fork) next.set(slice, (fork = { text }));
    }
    return fork;
  }
}

/** Counts and fingerprints by text, so that weighing a chat again works only on what is new. */
export class Measures {
  private current = new Entries();
  private previous = new Entries();

  tokens(text: string, vocabulary: Vocabulary): number {
    return (this.entry(text)[vocabulary] ??= countTokens(text, vocabulary));
  }

  fingerprint(text: string): Fingerprint {
    return (this.entry(text).fingerprint ??= fingerprint(text));
  }

  digest(text: string, vocabulary: Vocabulary): Digest {
    const tokens = this.tokens(text, vocabulary);
    return { ...(this.entry(text).digest ??= digestOf(this.fingerprint(text), tokens)), tokens };
  }

  /** Forgets every text that has not been asked for since the last sweep. */
  sweep(): void {
    this.previous = this.current;
    this.current = new Entries();
  }

  private entry(text: string): Entry {
    return (this.current.slotOf(text).entry ??= this.previous.slotOf(text).entry ?? {});
  }
}
