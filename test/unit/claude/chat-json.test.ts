import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseChat } from '@/lib/claude/chat-json';
import { wordsOf } from '@/lib/core/conversation';
import {
  append,
  artifact,
  branchOf,
  chat,
  fork,
  image,
  pasted,
  pdf,
  reply,
  ROOT,
  toolCall,
  user,
} from '@/test/fixtures/chats';
import { conversationFrom, weighed } from '@/test/fixtures/weighed';

const words = (json: unknown) => conversationFrom(json).messages.map(wordsOf);
const replyParts = (...blocks) => conversationFrom(chat([user('Go'), reply(...blocks)])).messages[1].parts;
const four = () => chat([user('one'), reply('two'), user('three'), reply('four')]);

describe('the branch', () => {
  it('follows the links from the current leaf, in whatever order the messages come', () => {
    const property = fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 30 }), fc.nat(), (parents, leaf) => {
      const json = chat([]);
      parents.forEach((parent, at) =>
        append(json, [user(`Message ${at}`)], json.chat_messages[parent % (at + 1)]?.uuid ?? ROOT),
      );
      json.current_leaf_message_uuid = json.chat_messages[leaf % parents.length].uuid;
      json.chat_messages.reverse();
      const { messages, gaps } = conversationFrom(json);
      expect(messages.map(({ id }) => id)).toEqual(branchOf(json).map(({ uuid }) => uuid));
      expect(gaps).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('ends, labelled, when links loop or point nowhere', () => {
    const [looping, dangling] = [four(), four()];
    looping.chat_messages[0].parent_message_uuid = looping.current_leaf_message_uuid;
    dangling.chat_messages[2].parent_message_uuid = 'gone';
    const broken = [looping, dangling, { ...four(), current_leaf_message_uuid: 'gone' }].map(conversationFrom);
    expect(broken.map(({ messages }) => messages.length)).toEqual([4, 2, 4]);
    expect(broken.map(({ gaps }) => gaps)).toEqual(Array(3).fill(['broken-links']));
  });

  it('takes the newest leaf of an export, and the order of time when it has no links', () => {
    const exported = { ...fork(four(), 3, [user('edited')]), current_leaf_message_uuid: undefined };
    expect(words(exported)).toEqual(['one', 'two', 'edited']);
    const unlinked = four().chat_messages.map((message) => ({ ...message, parent_message_uuid: undefined }));
    expect(words({ chat_messages: unlinked.reverse() })).toEqual(['one', 'two', 'three', 'four']);
  });

  it.each([{ sender: 'robot' }, { content: 7 }, { content: [], body: 'three' }])(
    'labels a message changed by %j',
    (change) => {
      const json = four();
      Object.assign(json.chat_messages[2], change);
      expect(words(json)).toEqual(['one', 'two', '', 'four']);
      expect(conversationFrom(json).gaps).toEqual(['unreadable-messages']);
    },
  );

  it.each([null, 'text', [], {}, { error: { type: 'permission_error' } }, { chat_messages: [1] }])(
    'refuses %j',
    (json) => {
      expect(parseChat(json)).toBeUndefined();
    },
  );
});

describe('blocks', () => {
  it('leaves out thinking and what is repeated for display', () => {
    const call = { type: 'tool_use', id: 'id', name: 'search', input: { query: 'iron' }, display_content: 'iron' };
    expect(replyParts([{ type: 'thinking', thinking: 'Hmm' }, call])).toEqual([
      { kind: 'tool-call', name: 'search', text: 'search\niron' },
    ]);
  });

  it.each([
    { type: 'image', source: { type: 'base64', data: 'AAAA' } },
    { type: 'screenshot', url: 'data:image/png;base64,AAAA' },
    { type: 'resource', mime_type: 'image/png', data: 'iVBORw0KGgoAAAA' },
  ])('counts %j in a tool result as a picture', (picture) => {
    const content = [{ type: 'text', text: 'Done' }, picture];
    expect(replyParts([{ type: 'tool_result', content }])).toMatchObject([{ text: 'Done' }, { kind: 'image' }]);
  });

  it('counts a data URL that Claude wrote as text', () => {
    const url = 'data:image/svg+xml;base64,AAAA';
    expect(replyParts(toolCall('draw', { url }, 'OK'))[0]).toMatchObject({ text: `draw\n${url}` });
  });

  it.each([
    [{ type: 'hologram', id: 'id', body: { lines: ['New words'] } }, 'other'],
    [{ type: 'text', body: 'New words' }, 'other'],
    [{ type: 'text', text: '', body: 'New words' }, 'other'],
    [{ type: 'tool_result', name: 'search', tool_use_id: 'id', output: 'New words' }, 'tool-result'],
  ])('counts the text of %j', (block, kind) => {
    expect(replyParts([block])).toMatchObject([{ kind, text: expect.stringMatching(/^\s*New words$/) }]);
  });

  it('says that it met an unknown block', () => {
    const { assumptions } = weighed(chat([user('Go'), reply([{ type: 'hologram', text: 'Hi' }])])).weighing;
    expect(assumptions).toEqual([{ kind: 'unknown-block', name: 'hologram' }]);
  });

  it('applies an edit to its artifact, literally', () => {
    const edit = toolCall('artifacts', { command: 'update', id: 'Sheet', old_str: 'ten', new_str: '$& 10' }, 'OK');
    expect(replyParts(artifact('Sheet', 'Take ten a day'), edit)[2]).toMatchObject({
      name: 'Sheet',
      content: 'Take $& 10 a day',
    });
  });
});

it('reads files once, blobs as out of context, and no impossible size', () => {
  const files = [
    image('a.png', 28, 28),
    { ...pdf('b.zip', 1), file_kind: 'blob' },
    pdf('c.pdf', -3),
    image('', 28, 28),
  ];
  const { conversation, weighing } = weighed(chat([{ ...user(''), files, files_v2: files }]));
  expect(conversation.messages[0].parts.map(({ kind }) => kind)).toEqual(['image', 'sandboxed', 'pdf', 'image']);
  expect(weighing).toMatchObject({ size: 2, partial: true });
});

it('reads the Project from either field, and which features were used', () => {
  const settings = { enabled_web_search: true, enabled_saffron: true, preview_feature_uses_artifacts: false };
  const json = chat([user('Go'), reply(toolCall('web_search', {}, 'OK'))], { settings });
  expect(conversationFrom({ ...json, project: { uuid: 'a' } }).projectId).toBe('a');
  expect(conversationFrom({ ...json, project_uuid: 'b', project: null }).projectId).toBe('b');
  expect(conversationFrom(json).features).toEqual([
    { feature: 'web-search', used: true },
    { feature: 'memory', used: false },
  ]);
});

it('weighs or refuses a chat with any value in any field', () => {
  const source = JSON.stringify(
    chat([user('Go', pasted('Text'), pdf('a.pdf', 1), image('b.png', 9, 9)), reply(artifact('A', 'B'), 'C')]),
  );
  const property = fc.property(fc.nat(110), fc.jsonValue({ maxDepth: 2 }), (field, value) => {
    let seen = 0;
    const json = JSON.parse(source, (_key, item) => (seen++ === field ? value : item));
    fc.pre(parseChat(json) !== undefined);
    const { size } = weighed(json).figures();
    expect(Number.isFinite(size) && size >= 0).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
