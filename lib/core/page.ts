import type { Role } from './conversation';

/** A tile on a message or in the composer. */
export interface Card {
  /** `paste` shows the start of a text; `artifact` is something Claude made. */
  kind: 'paste' | 'file' | 'image' | 'artifact';
  /** Empty for a paste. */
  name: string;
  /** The text on the tile, if any. Never the whole document. */
  preview: string;
}

/** One message as the page shows it. */
export interface PageRow {
  /** Position from 0 among the messages that the page has loaded. */
  index: number;
  role: Role;
  /** The site's own key for the turn, where it has one. */
  key?: string;
  /** Rendered text: one line per line, a blank line between blocks, code in ``` fences. */
  text: string;
  cards: Card[];
  streaming: boolean;
}
