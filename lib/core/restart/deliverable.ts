import { wordsOf, type Message } from '../conversation';
import { workingMessages, type NumberedMessage } from './working-messages';

export interface Deliverable {
  /** Empty for a reply. */
  name: string;
  text: string;
  /** From 1. */
  message: number;
}

/** In characters: about a short e-mail. Shorter replies are remarks, unless they hold code or a table. */
const SUBSTANTIAL_LENGTH = 300;

const isSubstantial = (text: string): boolean => text.length >= SUBSTANTIAL_LENGTH || /^(?:```|\|)/m.test(text);

function lastArtifact(replies: NumberedMessage[]): Deliverable | undefined {
  // After an edit that we could not apply, an earlier whole version would pass for the latest.
  const outdated = new Set<string>();
  for (const { message, number } of replies) {
    for (const part of [...message.parts].reverse()) {
      if (part.kind !== 'artifact' || outdated.has(part.name)) continue;
      if (part.content?.trim()) return { name: part.name, text: part.content, message: number };
      outdated.add(part.name);
    }
  }
  return undefined;
}

/** Claude's last artifact or file, or else its last substantial reply. */
export function latestDeliverable(messages: Message[]): Deliverable | undefined {
  const replies = workingMessages(messages)
    .filter(({ message }) => message.role === 'assistant' && !message.interrupted)
    .reverse();
  const artifact = lastArtifact(replies);
  if (artifact) return artifact;
  const reply = replies.find(({ message }) => !message.compaction && isSubstantial(wordsOf(message).trim()));
  return reply && { name: '', text: wordsOf(reply.message), message: reply.number };
}
