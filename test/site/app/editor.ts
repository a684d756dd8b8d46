import { Editor } from '@tiptap/core';
import { Placeholder } from '@tiptap/extensions';
import { Slice } from '@tiptap/pm/model';
import StarterKit from '@tiptap/starter-kit';
import { hook, label } from './settings';

const LONGEST_INLINE_PASTE = 4000;

interface Handlers {
  onChange: (text: string) => void;
  onEnter: () => void;
  onLongPaste: (text: string) => void;
  onFiles: (files: File[]) => void;
}

const documentOf = (text: string) => ({
  type: 'doc',
  content: text
    .split(/\r\n?|\n/)
    .map((line) => ({ type: 'paragraph', content: line ? [{ type: 'text', text: line }] : [] })),
});

export const textIn = (editor: Editor) => editor.getText({ blockSeparator: '\n' });

/** On the real site in Firefox, one `insertText` of several lines loses its line breaks. A bare Tiptap does not. */
function loseInsertedLineBreaks({ view }: Editor) {
  view.dom.addEventListener('input', (event: InputEvent) => {
    if (event.inputType !== 'insertText' || !event.data?.includes('\n')) return;
    const before = view.state.doc;
    view.domObserver.flush();
    const { doc, selection, tr } = view.state;
    const from = Math.min(before.content.findDiffStart(doc.content) ?? selection.to, selection.to);
    view.dispatch(tr.insertText(doc.textBetween(from, selection.to, ''), from, selection.to));
  });
}

export function createEditor(element: HTMLElement, text: string, placeholder: string, handlers: Handlers) {
  const editor = new Editor({
    element,
    content: documentOf(text),
    extensions: [StarterKit.configure({ link: false, trailingNode: false }), Placeholder.configure({ placeholder })],
    enableInputRules: false,
    enablePasteRules: false,
    onUpdate: () => handlers.onChange(textIn(editor)),
    editorProps: {
      attributes: ({ doc }) => ({
        role: 'textbox',
        enterkeyhint: 'enter',
        'aria-label': label.prompt,
        'aria-multiline': 'true',
        'data-cds': 'Editor',
        'data-testid': hook('chat-input'),
        ...(doc.childCount === 1 && !doc.textContent && { 'data-doc-empty': 'true' }),
      }),
      handleKeyDown(_view, event) {
        if (event.key !== 'Enter') return false;
        if (event.shiftKey) return editor.commands.splitBlock();
        handlers.onEnter();
        return true;
      },
      handleDOMEvents: {
        paste(view, event) {
          event.preventDefault();
          const files = [...(event.clipboardData?.files ?? [])];
          const pasted = event.clipboardData?.getData('text/plain') ?? '';
          if (files.length) handlers.onFiles(files);
          else if (pasted.length > LONGEST_INLINE_PASTE) handlers.onLongPaste(pasted);
          else if (pasted) {
            const { content } = view.state.schema.nodeFromJSON(documentOf(pasted));
            view.dispatch(view.state.tr.replaceSelection(new Slice(content, 1, 1)).scrollIntoView());
          }
          return true;
        },
      },
    },
  });
  if (navigator.userAgent.includes('Firefox')) loseInsertedLineBreaks(editor);
  return editor;
}
