// ProseMirror works out what the user did from how its DOM changed. It takes a change of blocks that brings no visible
// text for a press of Enter, which claude.ai takes for Send. Nothing in this file may make such a change.

/** Chromium lays the page out again for each line, so a long text goes in by slices, with a pause after each. */
const SLICE_LINES = 20;
/**
 * Typed after each slice, then deleted. A slice of blank lines thus has visible text, and one that ends in `**x**`
 * does not set off the editor's Markdown shortcuts.
 */
const GUARD = 'x';

/** Deletes through the editor's own key binding; the browser's command is for an editor that has none. */
export async function deleteRange(editor: HTMLElement, range: Range): Promise<boolean> {
  if (!select(editor, range)) return false;
  const press = new KeyboardEvent('keydown', { key: 'Delete', bubbles: true, cancelable: true });
  if (editor.dispatchEvent(press) && (editor.textContent || editor.children.length > 1)) command('delete');
  await editorCaughtUp();
  return true;
}

/** Typing takes time in proportion to the square of the length, and past this many lines the user would wait. */
export const MOST_TYPED_LINES = 100;
const BLOCK_LINES = 250;

/**
 * Fills an empty editor with a long text: the first line is typed, and the others are added as paragraphs for the
 * editor to read. Deleting the guard after each block is real input, so an editor that ignored the block redraws.
 */
export async function fillByBlocks(editor: HTMLElement, [first = '', ...lines]: string[]): Promise<boolean> {
  const { pathname } = location;
  if (!(await type(editor, [first], 'at-once'))) return false;
  for (let from = 0; from < lines.length; from += BLOCK_LINES) {
    if (location.pathname !== pathname || !editor.isConnected) return false;
    const block = lines.slice(from, from + BLOCK_LINES);
    const paragraphs = block.map((line, at) => {
      const paragraph = document.createElement('p');
      paragraph.append((at === block.length - 1 ? line + GUARD : line) || document.createElement('br'));
      return paragraph;
    });
    editor.append(...paragraphs);
    await editorCaughtUp();
    const end = new Range();
    end.selectNodeContents(editor.lastElementChild ?? editor);
    end.collapse();
    if (!select(editor, end)) return false;
    command('delete');
    await nextTask();
  }
  return true;
}

/** Types at the caret. False if the editor, or the chat, went away meanwhile. */
export async function type(editor: HTMLElement, lines: string[], method: 'at-once' | 'line-by-line'): Promise<boolean> {
  const { pathname } = location;
  for (let from = 0; from < lines.length; from += SLICE_LINES) {
    if (location.pathname !== pathname || !hasCaret(editor)) return false;
    const slice = (from ? '\n' : '') + lines.slice(from, from + SLICE_LINES).join('\n') + GUARD;
    if (method === 'at-once') command('insertText', slice);
    else typeLineByLine(slice);
    await editorCaughtUp();
    command('delete');
    await editorCaughtUp();
    await pause(editor);
  }
  return true;
}

function typeLineByLine(text: string): void {
  // An editor that looked after each command would see a bare new paragraph. The guard's deletion tells it of the input.
  const hide = (event: Event) => event.stopPropagation();
  addEventListener('input', hide, true);
  text.split('\n').forEach((line, at) => {
    if (at) command('insertParagraph');
    if (line) command('insertText', line);
  });
  removeEventListener('input', hide, true);
}

function command(name: string, value?: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else types into an editor from an isolated world.
  document.execCommand(name, false, value);
}

const hasCaret = (editor: Element) =>
  document.activeElement === editor && editor.contains(getSelection()?.anchorNode ?? null);

function select(editor: HTMLElement, { startContainer, startOffset, endContainer, endOffset }: Range): boolean {
  editor.focus({ preventScroll: true });
  getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
  // The browser would tell the editor only in a later task.
  document.dispatchEvent(new Event('selectionchange'));
  return hasCaret(editor);
}

/** The user can click elsewhere during a pause, and the rest of the text must not follow. */
async function pause(editor: HTMLElement): Promise<void> {
  const caret = hasCaret(editor) && getSelection()?.getRangeAt(0).cloneRange();
  await nextTask();
  if (caret && editor.isConnected) select(editor, caret);
}

/** The editor reads its DOM in a mutation observer, which runs before this promise's reaction. */
const editorCaughtUp = () => Promise.resolve();

/** Unlike a timer, a message is not slowed down in a background tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
