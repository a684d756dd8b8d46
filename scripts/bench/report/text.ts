const SYLLABLES = 'the re con in de pro ment tion al er ing le com ex an or es té st ar on is en at ou ma pa'.split(
  ' ',
);
const VOCABULARY = 30_000;

/** Seeded filler with the word frequencies of real text, so that no cache does better on it than it should. */
export class Filler {
  private readonly words: string[];

  constructor(private seed = 1) {
    this.words = Array.from({ length: VOCABULARY }, (_, rank) => {
      const length = 1 + Math.floor(Math.log10(rank + 1) * (0.3 + this.random() / 2));
      return Array.from({ length }, () => SYLLABLES[this.below(SYLLABLES.length)]).join('');
    });
  }

  random(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return this.seed / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  word(): string {
    return this.words[Math.floor(VOCABULARY ** this.random()) - 1] ?? '';
  }

  prose(length: number): string {
    let text = '';
    while (text.length < length) {
      const sentence = Array.from({ length: 6 + this.below(14) }, () => this.word()).join(' ');
      text += `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.${this.below(4) === 0 ? '\n\n' : ' '}`;
    }
    return text;
  }

  code(length: number): string {
    let text = '';
    while (text.length < length) {
      const argument = this.below(4) === 0 ? `"${this.word()}"` : `{ ${this.word()} }`;
      text += `  const ${this.word()} = ${this.word()}.${this.word()}(${argument});\n`;
    }
    return text;
  }
}
