import { expect, test } from 'vitest';
import { projectInstructions } from '@/lib/core/project/instructions';
import { readScripts } from '../../../fixtures/chat-script';

test('carries standing rules in their latest form, and no tasks', () => {
  const [{ messages }] = readScripts('restart-chats/tuning-french.txt');
  const instructions = projectInstructions(messages, 'référence.md');
  for (const words of ['référence.md', 'sans introduction', 'à compléter', 'Vouvoie toujours', '250 mots']) {
    expect(instructions).toContain(words);
  }
  expect(instructions).not.toMatch(/400 mots|hypertension|grossesse/);
});

test('is three lines for a chat with no rules', () => {
  expect(projectInstructions([], 'a.md').split('\n')).toHaveLength(3);
});
