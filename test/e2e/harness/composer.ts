import type { Locator, Page } from '@playwright/test';
import { type ComposerContent, composerContent, copyToClipboard, EDITOR } from './in-page';

export interface LocalFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const editor = (page: Page): Locator => page.locator(EDITOR);

/** The attachments waiting in the composer. */
export const pendingCards = (page: Page): Locator => page.locator('fieldset .card');

export const readComposer = (page: Page): Promise<ComposerContent> => editor(page).evaluate(composerContent);

/** A real paste into the composer: through the clipboard, by the keyboard, so the event is trusted. */
export async function paste(page: Page, text: string, html?: string): Promise<void> {
  await page.bringToFront();
  await editor(page).focus();
  await page.evaluate(copyToClipboard, { text, html });
  await page.keyboard.press('ControlOrMeta+V');
}

export async function type(page: Page, text: string): Promise<void> {
  await editor(page).focus();
  await page.keyboard.insertText(text);
}

/** Types `text`, if any, and presses Send. It does not wait for the reply. */
export async function send(page: Page, text?: string): Promise<void> {
  if (text) await type(page, text);
  await page.locator('fieldset button.send').click();
}

export const replyEnded = (page: Page): Promise<void> =>
  page.locator('[data-last-message] [data-is-streaming=false]').waitFor();

export const chooseFile = (page: Page, file: LocalFile): Promise<void> =>
  page.locator('fieldset input[type=file]').setInputFiles(file);

/** A real drop on the composer of a file on disk. */
export async function dropFile(page: Page, path: string): Promise<void> {
  const box = await editor(page).boundingBox();
  if (!box) throw new Error('The composer is not visible');
  const devtools = await page.context().newCDPSession(page);
  const drag = { x: box.x + 20, y: box.y + 10, data: { items: [], files: [path], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, ...drag });
  }
  await devtools.detach();
}

export const scrollTranscript = (page: Page, to: 'top' | 'bottom'): Promise<void> =>
  page
    .locator('[data-autoscroll-container]')
    .evaluate((scroller, to) => scroller.scrollTo(0, to === 'top' ? 0 : scroller.scrollHeight), to);
