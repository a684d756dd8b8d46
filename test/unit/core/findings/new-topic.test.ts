import { expect, test } from 'vitest';
import { parseChat } from '@/lib/claude/chat-json';
import { isNewTopic } from '@/lib/core/findings/new-topic';
import { chat, readScripts } from '../../../fixtures/chat-script';
import { dietitianStory } from '../../../fixtures/chats';

const chats = ['', '-tangents', '-held-out'].flatMap((set) => readScripts(`topic-drafts${set}.txt`));
const judged = (label) =>
  chats.flatMap((script) => script[label].map((draft) => ({ draft, isNew: isNewTopic(draft, script.messages) })));

test('raises at most 1 false alarm in 50 follow-ups', () => {
  const followUps = judged('unwanted');
  const alarms = followUps.filter(({ isNew }) => isNew).map(({ draft }) => draft);
  expect(followUps.length).toBeGreaterThanOrEqual(150);
  expect(alarms.length, alarms.join('\n')).toBeLessThanOrEqual(followUps.length / 50);
});

test('notices most clear changes of subject', () => {
  const changes = judged('wanted');
  expect(changes.filter(({ isNew }) => isNew).length / changes.length).toBeGreaterThan(0.6);
});

test.each(['lease review', 'booking app'])('is silent when the %s turns to another side of its subject', (name) => {
  const { messages, unwanted } = chats.find((script) => script.name === name);
  expect(unwanted.filter((draft) => isNewTopic(draft, messages))).toEqual([]);
});

test('is silent in an empty chat and on a draft that is only a paste', () => {
  expect(isNewTopic(chats[0].wanted[0], [])).toBe(false);
  expect(isNewTopic('a'.repeat(1_000_000), chat('Hello', 'Hi'))).toBe(false);
});

test.each([
  ['Pourquoi les dinosaures ont disparu brutalement pendant le Crétacé ?', true],
  ['Écris une requête SQL qui compte les commandes par client.', true],
  ['Explique la différence entre oméga 3 et oméga 6 en termes simples.', false],
  ['Donne-moi une recette de gratin de courgettes sans crème.', false],
])('in the sample chat, takes "%s" for a new subject: %s', (draft, isNew) => {
  expect(isNewTopic(draft, parseChat(dietitianStory().chat).messages)).toBe(isNew);
});
