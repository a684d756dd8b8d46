export interface Keys {
  hash: string;
  marks: Iterable<number>;
}

/** How many of the likeliest items are compared in full. */
const MOST_CANDIDATES = 3;
/** A phrase that several documents share says little about which of them a text comes from. */
const SHARED_WEIGHT = 1 / 64;

/** Finds items by their hash or their phrases. Each index is built only when asked for, which most chats never do. */
export class Shelf<Item> {
  private readonly byHash = new Map<string, Item>();
  private readonly byMark = new Map<number, Item>();
  private readonly sharedMarks = new Set<number>();
  private readonly unhashed = new Set<Item>();
  private readonly unmarked = new Set<Item>();

  constructor(private readonly keysOf: (item: Item) => Keys) {}

  get isEmpty(): boolean {
    return this.byHash.size + this.unhashed.size === 0;
  }

  /** Also after an item has changed. It can still be found by its earlier keys. */
  add(item: Item): void {
    this.unhashed.add(item);
    this.unmarked.add(item);
  }

  withHash(hash: string): Item | undefined {
    for (const item of this.unhashed) this.byHash.set(this.keysOf(item).hash, item);
    this.unhashed.clear();
    return this.byHash.get(hash);
  }

  prepare(): void {
    for (const item of this.unmarked) {
      for (const mark of this.keysOf(item).marks) {
        const holder = this.byMark.get(mark);
        if (holder === item) continue;
        if (holder) this.sharedMarks.add(mark);
        this.byMark.set(mark, item);
      }
    }
    this.unmarked.clear();
  }

  /** The items that have most of these marks, likeliest first. */
  resembling(marks: Iterable<number>): Item[] {
    this.prepare();
    const votes = new Map<Item, number>();
    for (const mark of marks) {
      const item = this.byMark.get(mark);
      if (item) votes.set(item, (votes.get(item) ?? 0) + (this.sharedMarks.has(mark) ? SHARED_WEIGHT : 1));
    }
    const ranked = [...votes].sort(([, one], [, other]) => other - one);
    return ranked.slice(0, MOST_CANDIDATES).map(([item]) => item);
  }
}
