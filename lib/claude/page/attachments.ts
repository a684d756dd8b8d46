import type { Card } from '@/lib/core/page';
import { TILE, TILE_BUTTON, TILE_HEADING, TILE_LINK, TILE_PREVIEW } from '../selectors';
import { readCard } from './cards';
import { findComposer, findUploadField, waitForEditor } from './composer';
import { outermost, selfOrInside } from './dom';
import { chooseFiles } from './file-input';
import { waitFor } from './wait';

/** A page that has just loaded can take seconds to react. */
const ATTACH_MS = 15_000;
const REMOVE_MS = 2000;

/** The tiles in the composer. */
export function pendingCards(): { element: Element; card: Card }[] {
  const composer = findComposer();
  return composer ? outermost(composer, TILE).map((element) => ({ element, card: readCard(element) })) : [];
}

/** True once the tiles show. The files are handed over only once: a slow page looks just like one that missed them. */
export async function attachFiles(files: File[], signal: AbortSignal): Promise<boolean> {
  if (!files.length) return true;
  // The field is in the page before the app listens to it, whereas the editor is the app's own work.
  const field = (await waitForEditor(signal)) && (await waitFor(findUploadField, ATTACH_MS, signal));
  if (!field) return false;
  // Tiles named after other files can turn up meanwhile, from a saved draft.
  const names = new Set(['', ...files.map(({ name }) => name)]);
  const count = () => pendingCards().filter(({ card }) => names.has(card.name)).length;
  const expected = count() + files.length;
  chooseFiles(field, files);
  return (await waitFor(() => count() >= expected, ATTACH_MS, signal)) ?? false;
}

/** Removes one of `pendingCards()`, and tells whether all the others, and only they, are left. */
export async function removeCard(element: Element, signal: AbortSignal): Promise<boolean> {
  const tiles = pendingCards();
  const others = tiles.filter((tile) => tile.element !== element);
  const control = removeControl(element);
  if (signal.aborted || others.length === tiles.length || !control) return false;
  // Compared by content, because the site may draw every tile anew.
  const contents = (list: { card: Card }[]) => JSON.stringify(list.map(({ card }) => card));
  const expected = contents(others);
  control.click();
  return (await waitFor(() => !!findComposer() && contents(pendingCards()) === expected, REMOVE_MS, signal)) ?? false;
}

/** The tile's last button, unless that is the card itself, which would open a preview. */
function removeControl(tile: Element): HTMLElement | undefined {
  const last = [...tile.querySelectorAll<HTMLElement>(TILE_BUTTON)].at(-1);
  return last && !selfOrInside(last, `${TILE_LINK},${TILE_HEADING},${TILE_PREVIEW},img`) ? last : undefined;
}
