import type { Notice } from '@/components/flows/notice';
import { attachFiles, pendingCards, removeCard } from '@/lib/claude/page/attachments';
import { readDraft, removeFromDraft, replaceInDraft, writeDraft } from '@/lib/claude/page/composer';
import { waitFor } from '@/lib/claude/page/wait';
import { fileNameFor } from '@/lib/core/file-name';
import { type Card, isCardOf } from '@/lib/core/page';
import { travelsAsFile } from '@/lib/core/restart/handoff';
import { noticesText as text } from '@/lib/locales/notices';
import type { Upload } from '@/lib/platform/tab-session';
import { appendToDraft, asFile } from './draft';
import type { Stage } from './stage';

/** A paste or a file that has just gone into the composer. */
export interface Arrival {
  /** The key of its notice. */
  key: string;
  /** Empty for a paste. */
  name: string;
  /** Empty for a PDF or an image. */
  text: string;
  file?: File;
  upload?: Upload;
  /** What the composer held before it. */
  before: { cards: Card[]; text: string };
}

type Tile = ReturnType<typeof pendingCards>[number];

/** Its tile is the one that the composer did not have before. Among tiles that look alike, that is the last. */
export function tileOf({ name, text: opening, before }: Arrival): Tile | undefined {
  const old = before.cards.map((card) => JSON.stringify(card));
  const added = pendingCards().filter(({ card }) => {
    const at = old.indexOf(JSON.stringify(card));
    return at < 0 || !old.splice(at, 1);
  });
  const blank = added.length === 1 ? added.find(({ card }) => !card.name && !card.preview) : undefined;
  return added.findLast(({ card }) => isCardOf(card, { name, opening })) ?? blank;
}

const TILE_MS = 5_000;
const DRAFT_MS = 3_600_000;

/** Resolves with true once its tile has come and gone, whether it was sent or removed. */
export async function tileRemoved(arrival: Arrival, signal: AbortSignal): Promise<boolean> {
  const came = await waitFor(() => tileOf(arrival), TILE_MS, signal);
  return !!came && !!(await waitFor(() => !tileOf(arrival), DRAFT_MS, signal));
}

const attach = (stage: Stage, file: File): Promise<boolean> =>
  stage.whileFilling(() => attachFiles([file], stage.session.visit.signal));

const fileOf = ({ name }: Arrival, content: string): File =>
  asFile({ name: fileNameFor(name, content), text: content });

type Undo = () => Promise<unknown>;

async function swapTile(stage: Stage, arrival: Arrival, tile: Tile, replacement: string): Promise<Undo | undefined> {
  const { signal } = stage.session.visit;
  if (!(await removeCard(tile.element, signal))) return undefined;
  const restore = (): Promise<boolean> => attach(stage, arrival.file ?? fileOf(arrival, arrival.text));
  if (!replacement) return restore;

  if (!travelsAsFile({ kind: 'document', text: replacement })) {
    await appendToDraft(stage, replacement);
    return () => removeFromDraft(replacement).then(restore);
  }
  const file = fileOf(arrival, replacement);
  if (!(await attach(stage, file))) await appendToDraft(stage, replacement);
  return async () => {
    const ours = pendingCards().findLast(({ card }) => card.name === file.name);
    if (ours) await removeCard(ours.element, signal);
    return restore();
  };
}

async function swapText(stage: Stage, arrival: Arrival, replacement: string): Promise<Undo | undefined> {
  const before = readDraft();
  // With its card gone and the draft as it was, the only copy left to find would be an earlier one.
  if (arrival.file || before === arrival.before.text) return undefined;
  if (!(await replaceInDraft(arrival.text, replacement))) {
    if (readDraft() !== before) await writeDraft(before);
    return undefined;
  }
  const after = readDraft();
  return async () => {
    if (readDraft() === after && (await writeDraft(before))) return;
    if (!replacement || !(await replaceInDraft(replacement, arrival.text))) await appendToDraft(stage, arrival.text);
  };
}

/** Takes that paste alone out of the composer, puts `replacement` in if there is one, and offers to undo it. */
export async function swapPaste(
  stage: Stage,
  arrival: Arrival,
  replacement: string,
  done: string,
  { body, actions = [] }: Pick<Notice, 'body' | 'actions'> = {},
): Promise<void> {
  const { upload } = arrival;
  const key = `${arrival.key}swapped`;
  const tile = tileOf(arrival);
  const inText = !tile && !arrival.file && readDraft() !== arrival.before.text;
  stage.clear(arrival.key);
  const undo = await (tile ? swapTile(stage, arrival, tile, replacement) : swapText(stage, arrival, replacement));
  if (!undo) {
    stage.notify(key, { title: text.notRemoved, body: [text.removeByHand[inText ? 'text' : 'card']], tone: 'warning' });
    return;
  }
  if (upload) stage.session.visit.forgetPaste(upload);
  const run = stage.step(async () => {
    stage.clear(key);
    await undo();
  });
  stage.notify(key, { title: done, body, actions: [{ label: text.undo, run }, ...actions] });
}
