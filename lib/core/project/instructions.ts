import type { Message } from '../conversation';
import { chatLanguage } from '../language/detect';
import { templatesFor } from '../language/templates';
import { notesOf } from '../restart/notes';

export function projectInstructions(messages: Message[], fileName: string): string {
  const templates = templatesFor(chatLanguage(messages));
  const rules = notesOf(messages)
    .filter((note) => note.isStanding)
    .slice(-6);
  return [...templates.projectInstructions(fileName), ...rules.map((rule) => rule.text)].join('\n');
}
