import { useSignal } from '@preact/signals';
import { type BlockJson, textOf } from '../../fixtures/chats/tree';
import { Card, idOf } from './cards';
import { Markdown } from './markdown';
import { hook, label, merged } from './settings';
import { TextForm } from './text-form';

const HEADING_LENGTH = 100;

function Versions({ session, message, prefix }) {
  const versions = session.childrenOf(message.parent_message_uuid);
  if (versions.length < 2) return null;
  const at = versions.indexOf(message);
  const step = (name: string, version) => (
    <button
      type="button"
      class={`icon ${name}`}
      aria-label={label[name]}
      data-testid={hook(`${prefix}-${name}-version`)}
      disabled={!version || session.streaming.value}
      onClick={() => session.showVersion(version)}
    />
  );
  return (
    <>
      {step('previous', versions[at - 1])}
      <span>{`${at + 1} / ${versions.length}`}</span>
      {step('next', versions[at + 1])}
    </>
  );
}

function Actions({ id, children }) {
  return (
    <div class="actions" data-cds="MessageActions" role="toolbar" aria-label={label.actions} data-testid={hook(id)}>
      {children}
    </div>
  );
}

export function UserMessage({ session, message }) {
  const editing = useSignal(false);
  const text = textOf(message);
  const attached = [...message.attachments, ...message.files];
  const resend = (edited: string) => session.send(edited, attached, message.parent_message_uuid);
  return (
    <>
      <h3 data-find-omitted="" class="sr-only">{`${label.youSaid} ${text.slice(0, HEADING_LENGTH)}`}</h3>
      <div class="group/message-row user" data-cds="UserMessage" data-turn-key={merged ? message.uuid : undefined}>
        {attached.length > 0 && (
          <div class="cards" data-cds="MessageAttachments">
            {attached.map((item) => (
              <Card key={idOf(item)} item={item} />
            ))}
          </div>
        )}
        {editing.value && (
          <TextForm name={label.edit} text={text} onSave={resend} onClose={() => (editing.value = false)} />
        )}
        {!editing.value && text && (
          <div class="cds-user-message-body">
            <div data-testid={hook('user-message')}>
              <div>
                {text.split('\n\n').map((paragraph) => (
                  <p class="whitespace-pre-wrap break-words" dir="ltr">
                    {paragraph}
                  </p>
                ))}
              </div>
            </div>
          </div>
        )}
        <Actions id="user-message-actions">
          <time data-cds="RelativeTime" dateTime={message.created_at}>
            {new Date(message.created_at).toLocaleTimeString(document.documentElement.lang, { timeStyle: 'short' })}
          </time>
          <button
            type="button"
            class="icon edit"
            aria-label={label.edit}
            data-testid={hook('user-message-edit')}
            disabled={session.streaming.value}
            onClick={() => (editing.value = true)}
          />
          <Versions session={session} message={message} prefix="user-message" />
        </Actions>
      </div>
    </>
  );
}

/** Of a tool call or a thought, the page shows a label and never the content. */
function Block({ block }: { block: BlockJson }) {
  if (block.type === 'text') return <Markdown text={block.text} />;
  if (block.type === 'tool_use' && ['artifacts', 'create_file', 'Write'].includes(block.name)) {
    const { title, path, file_path } = block.input;
    return (
      <div class="artifact" role="button" tabIndex={0} data-testid={hook('frame-card-open')}>
        <div class="artifact-block-cell">
          <div class="leading-tight">{title ?? (path ?? file_path)?.split('/').at(-1)}</div>
          <div class="text-xs muted">{label.document}</div>
        </div>
      </div>
    );
  }
  if (block.type !== 'tool_use' && block.type !== 'thinking') return null;
  return (
    <div class="muted" data-cds="TurnStatus">
      {block.name ?? label.thought}
    </div>
  );
}

export function AssistantMessage({ session, message, streaming }) {
  const parent = message.parent_message_uuid;
  const turnKey = () => (session.childrenOf(parent)[0] === message ? `${parent}-hub-reply` : message.uuid);
  return (
    <div
      class="group/message-row assistant"
      data-cds="AssistantMessage"
      data-testid={hook('assistant-message')}
      data-turn-key={merged ? turnKey() : undefined}
      data-is-streaming={String(streaming)}
    >
      <h3 data-find-omitted="" class="sr-only">
        {streaming ? '' : `${label.responded} ${textOf(message).slice(0, HEADING_LENGTH)}`}
      </h3>
      <div class={merged ? undefined : 'font-claude-response'}>
        {message.content.map((block) => (
          <Block block={{ ...block }} />
        ))}
      </div>
      <Actions id="message-actions">
        <button
          type="button"
          class="icon retry"
          aria-label={label.retry}
          data-testid={hook('action-bar-retry')}
          disabled={session.streaming.value}
          onClick={() => session.send(undefined, [], parent)}
        />
        <Versions session={session} message={message} prefix="action-bar" />
      </Actions>
    </div>
  );
}
