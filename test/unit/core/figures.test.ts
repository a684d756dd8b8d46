import { expect, it } from 'vitest';
import { pasted, prose, user } from '@/test/fixtures/chats';
import { answered, count, projectWith, weighed } from '@/test/fixtures/weighed';

const text = prose(3000);
const card = (content: string) => user('Thanks', pasted(content));

it('points each repeat at its message, and holds none of the text', () => {
  const json = answered(card(text), card(`${text} 7`));
  const figures = weighed(json).figures();
  expect(figures.repeats).toMatchObject([
    { message: 3, messageId: json.chat_messages[2].uuid, at: 0, hasChanges: true },
  ]);
  expect(figures.movable).toMatchObject([{ document: 0, stable: false }]);
  expect(JSON.stringify(figures)).not.toContain(text.slice(100, 140));
});

it('lists the costliest hundred repeats of a long chat, and counts them all', () => {
  const { repeats, repeatCount, turns } = weighed(answered(...Array(150).fill(card(text)))).figures();
  expect(repeatCount).toBe(149);
  expect(repeats.map(({ at }) => at)).toEqual([...Array(100).keys()]);
  expect(turns).toHaveLength(50);
});

it('adds a Project’s knowledge to the base, and never questions a file that the chat uses', () => {
  const plain = weighed(answered(user('Hello')), projectWith(text)).figures();
  expect(plain.base.total).toBe(95_000 + count(text));
  expect(plain.project?.heaviest).toEqual({ name: 'handbook.md', tokens: count(text) });
  expect(weighed(answered(card(text)), projectWith(text)).figures()).toMatchObject({
    movable: [],
    project: { heaviest: undefined },
  });
  expect(weighed(answered(user('Hello')), projectWith(text, { searched: true })).figures().base.total).toBe(95_000);
});
