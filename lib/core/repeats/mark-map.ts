export function doubled(array: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/**
 * A map from marks, which are 30-bit hashes, to integers, in order of insertion. A long chat has hundreds of
 * thousands, and a `Map` of them took most of the time of a comparison.
 */
export class MarkMap {
  size = 0;
  /** Pairs of a mark plus one, so that 0 is an empty slot, and its place in `entries`. */
  private slots: Int32Array;
  /** Pairs of a mark and its value. */
  private entries: Int32Array;

  constructor(expected = 0) {
    const capacity = 2 ** Math.ceil(Math.log2(expected + 8));
    this.slots = new Int32Array(4 * capacity);
    this.entries = new Int32Array(2 * capacity);
  }

  markAt(place: number): number {
    return this.entries[2 * place] ?? 0;
  }

  valueAt(place: number): number {
    return this.entries[2 * place + 1] ?? 0;
  }

  marks(): Int32Array {
    const marks = new Int32Array(this.size);
    for (let place = 0; place < this.size; place++) marks[place] = this.markAt(place);
    return marks;
  }

  get(mark: number): number | undefined {
    const slot = this.slotOf(mark);
    return this.slots[slot] === 0 ? undefined : this.valueAt(this.slots[slot + 1] ?? 0);
  }

  set(mark: number, value: number): void {
    if (2 * this.size === this.entries.length) this.grow();
    const slot = this.slotOf(mark);
    if (this.slots[slot] === 0) this.occupy(slot, mark, this.size++);
    const entry = 2 * (this.slots[slot + 1] ?? 0);
    this.entries[entry] = mark;
    this.entries[entry + 1] = value;
  }

  private slotOf(mark: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    // Sampling leaves some bits of every mark at zero, so they are mixed again.
    const mixed = Math.imul(mark, 0x9e3779b1);
    let slot = (mixed ^ (mixed >>> 14)) & mask;
    while (slots[slot] !== 0 && slots[slot] !== mark + 1) slot = (slot + 2) & mask;
    return slot;
  }

  private occupy(slot: number, mark: number, place: number): void {
    this.slots[slot] = mark + 1;
    this.slots[slot + 1] = place;
  }

  private grow(): void {
    this.entries = doubled(this.entries);
    this.slots = new Int32Array(2 * this.slots.length);
    for (let place = 0; place < this.size; place++) {
      const mark = this.markAt(place);
      this.occupy(this.slotOf(mark), mark, place);
    }
  }
}
