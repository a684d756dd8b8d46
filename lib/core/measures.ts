import { type Digest, digestOf } from './repeats/digest';
import { type Fingerprint, fingerprint } from './repeats/fingerprint';
import { countTokens } from './tokens/count';
import type { Vocabulary } from './tokens/vocabulary';

type Entry = Partial<Record<Vocabulary, number>> & { fingerprint?: Fingerprint; digest?: Digest };

/** Counts and fingerprints by text, so that weighing a chat again works only on what is new. */
export class Measures {
  private current = new Map<string, Entry>();
  private previous = new Map<string, Entry>();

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
    this.current = new Map();
  }

  private entry(text: string): Entry {
    let entry = this.current.get(text);
    if (!entry) this.current.set(text, (entry = this.previous.get(text) ?? {}));
    return entry;
  }
}
