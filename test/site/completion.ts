import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { append, chat as newChat, textBlock, type Turn, user } from '../fixtures/chats/builders';
import type { AttachmentJson, ChatJson, FileJson } from '../fixtures/chats/tree';
import type { Answer } from './answers';
import type { SiteControls } from './controls';
import { gate } from './gate';
import { scriptedText } from './scripted-text';

const DELTA_MS = 30;
const TITLE_LENGTH = 40;

export interface CompletionRequest {
  /** Absent for a retry. */
  prompt?: string;
  parent_message_uuid: string;
  model: string;
  effort: string;
  attachments?: AttachmentJson[];
  files?: FileJson[];
  turn_message_uuids: { human_message_uuid: string; assistant_message_uuid: string };
  create_conversation_params?: { project_uuid?: string; is_temporary: boolean };
}

type Emit = (type: string, data?: object) => void;

function create(site: SiteControls, uuid: string, request: CompletionRequest): ChatJson {
  const name = request.prompt?.trim().split('\n')[0]?.slice(0, TITLE_LENGTH) || 'Untitled';
  const project = site.projects.get(request.create_conversation_params?.project_uuid ?? '');
  const chat = newChat([], { uuid, name, project, minutesAgo: 0 });
  chat.is_temporary = request.create_conversation_params?.is_temporary ?? false;
  site.addChat(chat);
  return chat;
}

/** Writes the reply into the chat bit by bit. It goes on if the page leaves, and has no stop reason until it ends. */
async function write(site: SiteControls, chat: ChatJson, uuid: string, emit: Emit): Promise<void> {
  const script = site.queuedReplies.shift();
  const text = script?.text ?? scriptedText(chat, site.summaries.get(chat.uuid));
  const block = textBlock('');
  const turn: Turn = { uuid, sender: 'assistant', content: [...(script?.blocks ?? []), block] };
  const [message = turn] = append(chat, [turn]);
  const stop = gate();
  site.stoppers.set(chat.uuid, () => {
    message.stop_reason = 'user_canceled';
    stop.release();
  });

  emit('message_start', { message: { uuid, parent_uuid: message.parent_message_uuid, model: chat.model } });
  const index = message.content.length - 1;
  message.content.forEach((content_block, index) => emit('content_block_start', { index, content_block }));
  const steps = 2 * Math.ceil((script?.ms ?? site.replyMs) / DELTA_MS / 2 || 1);
  for (let step = 1; step <= steps && !message.stop_reason; step++) {
    const written = text.slice(0, Math.ceil((text.length * step) / steps));
    emit('content_block_delta', { index, delta: { type: 'text_delta', text: written.slice(block.text?.length) } });
    block.text = written;
    const held = script?.hold && step === steps / 2;
    await Promise.race([held ? script.gate.opened : sleep(DELTA_MS), stop.opened]);
  }
  site.stoppers.delete(chat.uuid);
  message.stop_reason ??= 'end_turn';
  message.updated_at = chat.updated_at = new Date().toISOString();
  emit('content_block_stop', { index });
  emit('message_delta', { delta: { stop_reason: message.stop_reason } });
  emit('message_limit', { message_limit: { type: 'within_limit' } });
  emit('message_stop');
}

export function complete(site: SiteControls, uuid: string, request: CompletionRequest): Answer {
  const events = new EventEmitter();
  const queue = on(events, 'event', { close: ['end'] });
  const emit: Emit = (type, data) =>
    events.emit('event', `event: ${type}\r\ndata: ${JSON.stringify({ type, ...data })}\r\n\r\n`);

  if (!site.chats.has(uuid)) emit('conversation_ready');
  const chat = site.chats.get(uuid) ?? create(site, uuid, request);
  chat.updated_at = new Date().toISOString();
  chat.model = request.model;
  chat.settings.effort_level = request.effort;
  const { prompt, attachments = [], files = [], turn_message_uuids: uuids } = request;
  const turns =
    prompt === undefined ? [] : [{ ...user(prompt, ...attachments, ...files), uuid: uuids.human_message_uuid }];
  append(chat, turns, request.parent_message_uuid);
  void write(site, chat, uuids.assistant_message_uuid, emit).then(() => events.emit('end'));

  async function* body() {
    for await (const [event] of queue) yield event as string;
  }
  return { status: 200, headers: { 'content-type': 'text/event-stream; charset=utf-8' }, body: body() };
}
