import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { pasted } from '../../fixtures/chats/builders';
import { attachedFrom, Card, idOf } from './cards';
import { createEditor, textIn } from './editor';
import { ModelSelector } from './model-selector';
import { request } from './requests';
import { hook, label, merged, options } from './settings';

const EMPTY = { text: '', attached: [] };

/** The unsent text and attachments, which survive a reload unless there is no `key`. */
function useDraft(key?: string) {
  const draft = useSignal(useRef(key && JSON.parse(localStorage.getItem(`draft:${key}`))).current || EMPTY);
  function change(fields) {
    draft.value = { ...draft.value, ...fields };
    try {
      if (key) localStorage.setItem(`draft:${key}`, JSON.stringify(draft.value));
    } catch {
      // Over the storage quota: the draft lasts until the page is left.
    }
  }
  return [draft, change] as const;
}

function Notices({ session }) {
  return (
    <div data-cds="ChatComposerNotices" data-testid={merged ? hook('hub-composer-notices') : undefined}>
      <div role="status" aria-live="polite">
        {options.limitReached && (
          <div class="notice" data-testid={hook('message-warning')}>
            {label.limit}
          </div>
        )}
      </div>
      {session.earlierLeaf.value && (
        <button
          type="button"
          class="notice"
          data-testid={hook('hub-earlier-version-back')}
          onClick={() => (session.earlierLeaf.value = undefined)}
        >
          {label.backToLatest}
        </button>
      )}
    </div>
  );
}

export function Composer({ session, draftKey, placeholder }) {
  const [draft, change] = useDraft(draftKey);
  const uploading = useSignal([]);
  const [mount, input, editor] = [useRef(null), useRef(null), useRef(null)];
  const attach = (item) => change({ attached: [...draft.value.attached, item] });
  const detach = (item) => change({ attached: draft.value.attached.filter((other) => other !== item) });

  async function upload(files: File[]) {
    const items = await Promise.all(files.map(attachedFrom));
    uploading.value = [...uploading.value, ...items];
    items.forEach(attach);
    await request('POST', 'upload');
    uploading.value = uploading.value.filter((item) => !items.includes(item));
  }

  const canSend = () =>
    Boolean(draft.value.text.trim() || draft.value.attached.length) &&
    !(options.limitReached || uploading.value.length || session.streaming.value || session.earlierLeaf.value) &&
    session.state.value !== 'loading';

  function send() {
    if (!canSend()) return;
    void session.send(textIn(editor.current), draft.value.attached);
    editor.current.commands.clearContent();
    change(EMPTY);
  }

  useEffect(() => {
    const created = (editor.current = createEditor(mount.current, draft.value.text, placeholder, {
      onChange: (text) => change({ text }),
      onEnter: send,
      onLongPaste: (text) => attach(pasted(text)),
      onFiles: upload,
    }));
    // For the test harness. Like Tiptap's own `editor` property, it is hidden from an extension's isolated world.
    created.view.dom.content = () => ({
      text: textIn(created),
      attachments: draft.value.attached.map((item) => ({ name: item.file_name, text: item.extracted_content })),
    });
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void upload([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'drop']) document.addEventListener(type, onDrag, { signal: listening.signal });
    return () => {
      listening.abort();
      created.destroy();
    };
  }, []);

  return (
    <div class="dock" data-cds="ChatComposerDock">
      <Notices session={session} />
      <fieldset data-perf-region="composer">
        <input
          ref={input}
          type="file"
          multiple
          class="sr-only"
          tabIndex={-1}
          aria-hidden="true"
          aria-label={label.upload}
          data-testid={hook('file-upload')}
          onChange={() => {
            void upload([...input.current.files]);
            input.current.value = '';
          }}
        />
        <div class="composer" data-cds="ChatComposer" data-busy={session.streaming.value ? 'true' : undefined}>
          <div class="cards">
            {draft.value.attached.map((item) => (
              <Card
                key={idOf(item)}
                item={item}
                busy={uploading.value.includes(item)}
                onRemove={() => options.removeButtonBroken || detach(item)}
              />
            ))}
          </div>
          <textarea hidden aria-hidden="true" tabIndex={-1} data-testid={hook('static-composer-input')} />
          <div class="editor" data-cds="ChatComposerEditor" ref={mount} />
          <div class="chin" data-cds="ChatComposerActions">
            <button
              type="button"
              class="icon plus"
              aria-label={label.attach}
              data-testid={hook('chat-input-attach')}
              onClick={() => input.current.click()}
            />
            <ModelSelector session={session} />
            {session.streaming.value ? (
              <button
                key="stop"
                type="button"
                class="icon stop"
                aria-label={label.stop}
                data-testid={hook('chat-input-stop')}
                onClick={session.stop}
              />
            ) : (
              <button
                key="send"
                type="button"
                class="icon send"
                aria-label={label.send}
                data-testid={hook('chat-input-send')}
                disabled={!canSend()}
                onClick={send}
              />
            )}
          </div>
        </div>
      </fieldset>
    </div>
  );
}
