import { expect, test } from 'vitest';
import { isNewTopic } from '@/lib/core/findings/new-topic';
import { chat, readScripts } from '../../../fixtures/chat-script';

const chats = [...readScripts('topic-drafts.txt'), ...readScripts('topic-drafts-held-out.txt')];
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

test('is silent in an empty chat and on a draft that is only a paste', () => {
  expect(isNewTopic(chats[0].wanted[0], [])).toBe(false);
  expect(isNewTopic('a'.repeat(1_000_000), chat('Hello', 'Hi'))).toBe(false);
});
