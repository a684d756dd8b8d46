/** Functions that run inside the page, in either browser. They find things by markup that survives renamed test ids. */

export const EDITOR = 'fieldset .tiptap[contenteditable=true]';

export function copyToClipboard({ text, html }: { text: string; html?: string }): void {
  addEventListener(
    'copy',
    (event) => {
      event.clipboardData?.setData('text/plain', text);
      if (html) event.clipboardData?.setData('text/html', html);
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    { capture: true, once: true },
  );
  if (!document.execCommand('copy')) throw new Error('The browser refused to copy');
}

export interface ComposerContent {
  text: string;
  /** A paste has an empty name, and a PDF or an image no text. */
  attachments: { name: string; text?: string }[];
}

/** What would be sent now, with the full text of the cards, which the page's markup does not hold. */
export const composerContent = (element: Element) =>
  (element as unknown as { content: () => ComposerContent }).content();
