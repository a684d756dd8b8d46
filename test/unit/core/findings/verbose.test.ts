import { expect, test } from 'vitest';
import { wordsOf } from '@/lib/core/conversation';
import { findVerbose } from '@/lib/core/findings/verbose';
import { chat } from '../../../fixtures/chat-script';

const prose = (tokens) => 'The river runs past the old mill again. '.repeat(tokens / 10);
function reasons(...texts) {
  const messages = chat(...texts);
  const tokens = messages.map((message) => wordsOf(message).length / 4);
  return findVerbose(messages, tokens).flatMap((reply) => reply.reasons);
}

test.each(['What is the capital of Peru?', 'Combien de temps cuit un œuf ?', 'Wie hoch ist der Eiffelturm, bitte?'])(
  'marks a long answer to "%s" and not a short one',
  (question) => {
    expect(reasons(question, prose(1500))).toEqual(['long']);
    expect(reasons(question, prose(150))).toEqual([]);
  },
);

test.each([
  'Write a 2,000-word article on bees.',
  'Give me 50 flashcards on verbs.',
  'Explain in detail how tides work.',
  'Rédige un texte de 1 500 mots sur les abeilles.',
  'Explique-moi les marées étape par étape.',
  `Translate this text:\n${prose(2500)}`,
])('accepts length that was asked for (%#)', (request) => {
  expect(reasons(request, prose(3000), 'Continue', prose(3000))).toEqual([]);
});

test('remembers a standing request for detail', () => {
  expect(reasons('From now on, always answer in detail.', 'Sure.', 'What is a tide?', prose(2000))).toEqual([]);
});

test('marks a reply far over the length that was stated', () => {
  expect(reasons('Explain the tides in 50 words.', prose(800))).toEqual(['long']);
});

test('leaves code and tables alone', () => {
  expect(reasons('What is the syntax?', `\`\`\`js\n${'run();\n'.repeat(2000)}\`\`\``)).toEqual([]);
  expect(reasons('What are the rates?', '| a | b |\n'.repeat(1500))).toEqual([]);
});

test.each([
  [
    'Why is the sky blue?',
    'Great question!',
    'In summary, light scatters.',
    'Would you like me to:\n- draw it\n- go on',
  ],
  [
    'Pourquoi le ciel est bleu ?',
    'Excellente question !',
    '**En résumé** : la diffusion.',
    'Souhaitez-vous :\n- un schéma\n- un quiz',
  ],
])('names each kind of padding after "%s"', (question, opening, recap, offers) => {
  expect(reasons(question, [opening, prose(200), recap, offers].join('\n\n'))).toEqual(['opening', 'recap', 'offers']);
});

test('takes one closing offer for politeness', () => {
  expect(reasons('Why is the sky blue?', `${prose(300)}\n\nLet me know if you need more.`)).toEqual([]);
});
