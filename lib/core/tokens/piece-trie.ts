import { NUMBER_BASE, TAIL_END, type Table } from './table';

/**
 * A vocabulary's pieces, as a trie held in one open-addressed hash table, so that it is built in a single pass.
 * A node is the index of two cells: its parent (0 in a free slot), then its character, with above it the forms in
 * which the path to the node is one token.
 */
export type PieceTrie = Int32Array;

/** Nodes are odd numbers, so that none is 0 or the root. */
export const ROOT = 2;
export const FORMS_SHIFT = 16;

export function buildTrie({ shared, tails, forms, tailCharacters }: Table): PieceTrie {
  // At most half full, so that a missing child is soon known to be missing.
  const slots = 2 ** Math.ceil(Math.log2(2 * tailCharacters));
  const trie = new Int32Array(2 * slots + 1);
  const path = [ROOT];
  let piece = 0;
  let depth = 0;
  for (let at = 0; at < tails.length; at++) {
    const unit = tails.charCodeAt(at);
    const parent = path[depth] ?? ROOT;
    if (unit === TAIL_END) {
      trie[parent + 1] = (trie[parent + 1] ?? 0) | ((forms.charCodeAt(piece) - NUMBER_BASE) << FORMS_SHIFT);
      if (++piece < shared.length) depth = shared.charCodeAt(piece) - NUMBER_BASE;
    } else {
      const node = childSlot(trie, parent, unit);
      trie[node] = parent;
      trie[node + 1] = unit;
      path[++depth] = node;
    }
  }
  return trie;
}

/** The child of `parent` for this character, or else the free slot where it would go. */
export function childSlot(trie: PieceTrie, parent: number, unit: number): number {
  const mask = trie.length - 2;
  for (let node = ((parent * 1237) >> 1) + unit * 7910; ;) {
    node = ((node + 2) & mask) | 1;
    const owner = trie[node] ?? 0;
    const difference = (owner ^ parent) | (((trie[node + 1] ?? 0) ^ unit) & 0xffff);
    if (difference === 0 || owner === 0) return node;
  }
}
