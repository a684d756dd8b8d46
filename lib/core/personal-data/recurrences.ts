import type { PersonalData, PersonalKind } from './kinds';
import { isInSetPhrase } from './ordinary-words';

export interface Keyed extends PersonalData {
  /** The same for every way of writing one value. */
  key: string;
}

/** Runs of letters or of digits, so that a value is recognised however it is spaced. */
const PIECE = /[\p{L}\p{M}]+|\d/gu;
const PARTICLE = /^(de|du|des|la|le|van|von|der|den|da|di|dos|el|al|ben|d)$/;
const LONGEST_VALUE = 120;
const BETWEEN = /^[\s.,'’/@_()+!#$%&*?;=-]{0,3}$/;
/** One word in lower case, or words of two sentences or two cells. */
const NOT_A_NAME = /^\p{Ll}[\p{L}\p{M}]*$|\p{L}{2}\.\s|[!#$%&*?;=\t]/u;

const bare = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const piecesOf = (value: string) => (value.match(PIECE) ?? []).map(bare);

export const textKey = (value: string): string => piecesOf(value).join('');
/** "DUPONT Marie" is "Marie Dupont". */
export const nameKey = (name: string): string => piecesOf(name).sort().join(' ');

interface Node {
  next: Map<string, Node>;
  value?: { kind: PersonalKind; key: string };
  /** The punctuation that ends a password. */
  tail?: string;
}

/** Values found once, to be masked also where nothing labels them. */
export class KnownValues {
  private readonly root: Node = { next: new Map() };

  /** Gives the key to use: "Mme Dupont" takes that of the "Marie Dupont" already known. */
  add(kind: PersonalKind, key: string, value: string): string {
    if (value.length > LONGEST_VALUE) return key;
    const pieces = piecesOf(value);
    if (kind !== 'name') {
      const node = this.nodeFor(pieces);
      node.value ??= { kind, key };
      node.tail = /[^\p{L}\d]*$/u.exec(value)?.[0];
      return key;
    }
    const shared = this.addName(pieces, key);
    pieces.forEach((piece, cut) => {
      this.addName([...pieces.slice(cut), ...pieces.slice(0, cut)], shared);
      this.addName(pieces.slice(cut), shared);
      if (!PARTICLE.test(piece)) this.addName([piece], shared);
    });
    return shared;
  }

  private addName(pieces: string[], key: string): string {
    const isInitials = pieces.every((piece) => piece.length < 2);
    return isInitials ? key : (this.nodeFor(pieces).value ??= { kind: 'name', key }).key;
  }

  private nodeFor(pieces: string[]): Node {
    let node = this.root;
    for (const piece of pieces) {
      const next = node.next.get(piece) ?? { next: new Map<string, Node>() };
      node.next.set(piece, next);
      node = next;
    }
    return node;
  }

  findIn(text: string): Keyed[] {
    const found: Keyed[] = [];
    let open: { node: Node; start: number }[] = [];
    let end = 0;
    for (const { 0: piece, index } of text.matchAll(PIECE)) {
      if (open.length > 0 && !BETWEEN.test(text.slice(end, index))) open = [];
      if (index > end || index === 0) open.push({ node: this.root, start: index });
      end = index + piece.length;
      const key = /^\w+$/.test(piece) ? piece.toLowerCase() : bare(piece);
      open = open.flatMap(({ node, start }) => {
        const next = node.next.get(key);
        return next ? [{ node: next, start }] : [];
      });
      for (const { node, start } of open) {
        // "Rose Petit" must hide neither "un petit pot rose" nor "Petit-déjeuner".
        const isCommonWord =
          node.value?.kind === 'name' &&
          (NOT_A_NAME.test(text.slice(start, end)) || (start === index && isInSetPhrase(text, start)));
        if (node.value && !isCommonWord && !/[\p{L}\d]/u.test(text.charAt(end))) {
          const tail = node.tail && text.startsWith(node.tail, end) ? node.tail.length : 0;
          found.push({ ...node.value, start, end: end + tail });
        }
      }
    }
    return found;
  }
}
