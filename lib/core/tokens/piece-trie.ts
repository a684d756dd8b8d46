import { NUMBER_BASE, TAIL_END, type Table } from './table';

/** Nodes are even numbers, so neither of these is ever the number of another. */
export const ROOT = 1;
export const NO_NODE = -1;

/**
 * A vocabulary's pieces, as a trie held in one open-addressed hash table, which is built in a single pass with no
 * allocation. A node is the index of two cells: its parent + 2 (0 is a free slot), then its character and forms.
 */
export class PieceTrie {
  private readonly cells: Int32Array;
  private readonly hashShift: number;

  constructor({ shared, tails, forms, tailCharacters }: Table) {
    // At most half full, so that a missing child is soon known to be missing.
    const slotBits = Math.ceil(Math.log2(2 * tailCharacters));
    const cells = (this.cells = new Int32Array(2 << slotBits));
    this.hashShift = 32 - slotBits;

    const path = [ROOT];
    for (let piece = 0, at = 0; piece < shared.length; piece++) {
      let depth = shared.charCodeAt(piece) - NUMBER_BASE;
      let node = path[depth] ?? ROOT;
      for (let unit; (unit = tails.charCodeAt(at++)) !== TAIL_END;) {
        const parent = node;
        node = this.slot(parent, unit);
        cells[node] = parent + 2;
        cells[node + 1] = unit;
        path[++depth] = node;
      }
      cells[node + 1] = (cells[node + 1] ?? 0) | ((forms.charCodeAt(piece) - NUMBER_BASE) << 16);
    }
  }

  child(parent: number, unit: number): number {
    const node = this.slot(parent, unit);
    return this.cells[node] === 0 ? NO_NODE : node;
  }

  /** The forms in which the path to `node` is one token; 0 if it only leads to longer pieces. */
  forms(node: number): number {
    return (this.cells[node + 1] ?? 0) >> 16;
  }

  private slot(parent: number, unit: number): number {
    const { cells } = this;
    let node = (Math.imul((parent << 7) + unit, -0x61c8864f) >>> this.hashShift) << 1;
    for (;;) {
      const owner = cells[node];
      if (owner === 0 || (owner === parent + 2 && ((cells[node + 1] ?? 0) & 0xffff) === unit)) return node;
      node = (node + 2) & (cells.length - 1);
    }
  }
}
