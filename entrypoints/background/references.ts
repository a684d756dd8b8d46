import type { Reference } from '@/lib/core/figures';
import { type ChatDocument, isStable } from '@/lib/core/findings/repeats';
import type { PageFacts } from '@/lib/core/page';
import { findPersonalData } from '@/lib/core/personal-data/find';
import type { Digest } from '@/lib/core/repeats/digest';
import { sum } from '@/lib/core/sum';
import { lookUpDocument, recordDocuments } from '@/lib/platform/document-history';
import { readSettings } from '@/lib/platform/settings';
import type { WeighedChat } from './workspace';

/** About a page. A Project is not worth the trouble for less. */
const REFERENCE_TOKENS = 500;
/** The heaviest documents of a chat are the only ones worth remembering or suggesting. */
const MOST_CONSIDERED = 20;
const MOST_SUGGESTED = 3;

async function historyAccount({ account, incognito }: PageFacts): Promise<string | undefined> {
  return incognito || (await readSettings()).muted.includes('across-chats') ? undefined : account;
}

/** In how many other chats this document is; 0 when it keeps changing from one to the next. */
export async function otherChatsWith(digest: Digest, facts: PageFacts): Promise<number> {
  const account = await historyAccount(facts);
  if (!account || digest.tokens < REFERENCE_TOKENS) return 0;
  const { chats, otherVersions } = await lookUpDocument(account, digest);
  const others = chats.filter((chat) => chat !== facts.chatId).length;
  return isStable(others + 1 + sum(otherVersions), otherVersions.length + 1) ? others : 0;
}

export const isReference = ({ tokens, messages, versions, inProject }: ChatDocument): boolean =>
  tokens >= REFERENCE_TOKENS && !inProject && isStable(messages.length, versions.length);

async function referenceOf(entry: ChatDocument, facts: PageFacts): Promise<Reference[]> {
  const { id, name, tokens, digest, messages, versions } = entry;
  const text = versions.at(-1)?.text;
  if (!digest || !text || !isReference(entry)) return [];
  const otherChats = await otherChatsWith(digest, facts);
  if ((messages.length < 2 && otherChats === 0) || findPersonalData(text).length > 0) return [];
  return [{ document: id, hash: digest.hash, name, tokens, copies: messages.length, otherChats }];
}

/** Records the chat's documents, and gives those that belong in a Project. */
export async function findReferences({ weighing, facts }: WeighedChat): Promise<Reference[]> {
  const heaviest = weighing.documents
    .filter(({ digest, tokens }) => digest && tokens >= REFERENCE_TOKENS)
    .sort((a, b) => b.tokens * b.messages.length - a.tokens * a.messages.length)
    .slice(0, MOST_CONSIDERED);
  if (heaviest.length === 0) return [];
  const account = await historyAccount(facts);
  if (account && facts.chatId) {
    // Earlier versions are recorded too: they are what shows that a file keeps changing.
    const digests = heaviest.flatMap(({ versions }) => versions.slice(-2).flatMap(({ digest }) => digest ?? []));
    await recordDocuments(account, facts.chatId, digests);
  }
  const references = await Promise.all(heaviest.map((entry) => referenceOf(entry, facts)));
  return references.flat().slice(0, MOST_SUGGESTED);
}
